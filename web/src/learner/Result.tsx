import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Evaluation, Learner } from "../../../client/schema.ts";
import { Field, Form, Loaded } from "../shared/forms.tsx";
import { href, useApi, useDraft, useResource, useSubmission } from "../shared/hooks.ts";
import { when } from "../shared/i18n.ts";
import { Inline, Markdown } from "../shared/Markdown.tsx";
import { MarkRow, Outcome, Snapshots } from "../shared/Work.tsx";
import { t } from "./words.ts";

export function Result({ me, id }: { me: Learner; id: string }): VNode {
  const api = useApi();
  const result = useResource(id, me.revision, () => api.get("/learners/{learner}/evaluations/{id}", { id }));
  const unseen = Boolean(result.value?.outcome) && !result.value?.feedback.viewedAt;
  useEffect(() => {
    if (unseen) api.send({ type: "FEEDBACK_VIEWED", data: { evaluationId: id } }).catch(() => {}); // nothing hangs on it
  }, [api, id, unseen]);
  return (
    <Loaded from={result}>
      {(work) => (
        <>
          <div class="stack tight">
            <p class="muted">{`${t("attempt", work.attempt)} · ${when(work.at)}`}</p>
            <h1>
              <Inline text={work.title} />
            </h1>
            <p role="status">
              <Outcome of={work} />
            </p>
          </div>
          {work.outcome ? <Feedback of={work} /> : <p class="notice">{t("marking")}</p>}
          <div class="row">
            <a class="button primary" href={href("now")}>
              {t("goOn")}
            </a>
            {/* The agent's own quizzes differ each time, so there is nothing to revise. */}
            {work.outcome === "REVISE" && !/^(review|probe|explain):/.test(work.taskId) && (
              <a href={href("task", work.taskId)}>{t("revise")}</a>
            )}
          </div>
          {work.marks.length > 0 && (
            <section class="card stack">
              <h2>{t("marks")}</h2>
              <ol class="plain ruled">
                {work.marks.map((mark) => (
                  <MarkRow key={mark.id} work={work} mark={mark} />
                ))}
              </ol>
            </section>
          )}
          <Snapshots work={work} />
          {work.outcome && <Appeal of={work} />}
        </>
      )}
    </Loaded>
  );
}

function Feedback({ of: { feedback } }: { of: Evaluation }): VNode {
  return (
    <section class="card stack tight">
      <h2>{t("feedback")}</h2>
      {feedback.wentWell && <p>{feedback.wentWell}</p>}
      <ul class="bullets">
        {feedback.issues.map(({ text }) => (
          <li key={text}>
            <Markdown text={text} />
          </li>
        ))}
      </ul>
      <Markdown text={`${feedback.why ?? ""} ${feedback.next ?? ""}`} />
      {feedback.comment && (
        <div class="notice">
          <strong>{t("mentor")}</strong>
          <Markdown text={feedback.comment} />
        </div>
      )}
      {feedback.criteria && (
        <details>
          <summary>{t("checkedFor")}</summary>
          <ul class="bullets">
            {feedback.criteria.map((text) => (
              <li key={text}>
                <Inline text={text} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function Appeal({ of: work }: { of: Evaluation }): VNode {
  const api = useApi();
  const [text, setText] = useDraft(`appeal/${work.id}`, "");
  const submission = useSubmission();
  if (work.appeal)
    return (
      <p class="notice">
        {t("appealed")} <q class="typed">{work.appeal}</q>
      </p>
    );
  const appeal = async () => {
    await api.send({ type: "APPEAL_REQUESTED", data: { evaluationId: work.id, text } });
    setText(undefined);
  };
  return (
    <details>
      <summary>{t("appeal")}</summary>
      <Form submission={submission} onSubmit={appeal} action={t("send")}>
        <Field label={t("appealWhy")} rows={3} value={text} onInput={setText} error={submission.problem?.at("data.text")} />
      </Form>
    </details>
  );
}
