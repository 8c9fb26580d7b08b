import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../client/schema.ts";
import { Problem } from "../shared/api.ts";
import { Field, Form, Loaded } from "../shared/forms.tsx";
import { useApi, useDraft, useResource, useSubmission } from "../shared/hooks.ts";
import { percent, when } from "../shared/i18n.ts";
import { Inline } from "../shared/Markdown.tsx";
import { AnswerText, MarkRow, Outcome, Snapshots } from "../shared/Work.tsx";
import { readScore } from "./score.ts";
import { t } from "./words.ts";

export function Grading({ learner, id, beat }: { learner: string; id: string; beat: number }): VNode {
  const api = useApi();
  const work = useResource(id, beat, () => api.get("/learners/{learner}/evaluations/{id}", { learner, id }));
  return (
    <Loaded from={work}>
      {(value) => (
        <div class={value.snapshots ? "beside" : ""}>
          <div class="card">
            <MarksForm key={id} learner={learner} work={value} />
          </div>
          {value.snapshots && (
            <div class="card snapshots">
              <Snapshots work={value} learner={learner} unfolded />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

function MarksForm({ learner, work }: { learner: string; work: EvaluationDetail }): VNode {
  const api = useApi();
  const [draft, setDraft] = useDraft(`marks/${work.id}`, { scores: {} as Record<string, string>, comment: "" });
  const submission = useSubmission();
  // Work whose link did not open has no marks, and may still be marked by its rubric.
  const marks: Mark[] = work.marks.length > 0 ? work.marks : work.rubric.map(({ id }) => ({ id, score: null }));
  const save = async () => {
    const typed = marks.filter(({ id, score }) => draft.scores[id]?.trim() || score === null);
    const given = typed.map(({ id }) => ({ id, score: readScore(draft.scores[id] ?? "", `score/${id}`) }));
    if (given.length === 0) throw new Problem(422, { errors: [{ path: `score/${marks[0]?.id}`, message: t("badScore") }] });
    await api.send(
      { type: "MENTOR_GRADED", data: { evaluationId: work.id, marks: given, comment: draft.comment.trim() } },
      learner,
    );
    setDraft(undefined);
  };
  return (
    <Form submission={submission} onSubmit={save} action={t("saveMarks")}>
      <div>
        <div class="spread">
          <h2>
            <Inline text={work.title} />
          </h2>
          <span role="status">
            <Outcome of={work} />
          </span>
        </div>
        <p class="muted">{`${t("attempt", work.attempt)} · ${when(work.at)}`}</p>
      </div>
      {work.appeal && <p class="notice warn typed">{work.appeal}</p>}
      {work.authorship && <p class="notice warn">{work.authorship.reasons.join("; ")}</p>}
      <ol class="plain ruled">
        {marks.map((mark) => (
          <MarkRow key={mark.id} work={work} mark={mark}>
            <Key work={work} mark={mark} />
            <div class="score">
              <Field
                label={t("score")}
                kind="decimal"
                value={draft.scores[mark.id] ?? ""}
                onInput={(score) => setDraft({ ...draft, scores: { ...draft.scores, [mark.id]: score } })}
                error={submission.problem?.at(`score/${mark.id}`)}
              />
            </div>
          </MarkRow>
        ))}
      </ol>
      <Field
        label={t("comment")}
        rows={2}
        value={draft.comment}
        onInput={(comment) => setDraft({ ...draft, comment })}
        error={submission.problem?.at("data.comment")}
      />
    </Form>
  );
}

function Key({ work, mark }: { work: EvaluationDetail; mark: Mark }): VNode {
  const [key, question] = [work.keys?.[mark.id], work.questions.find(({ id }) => id === mark.id)];
  return (
    <div class="muted">
      {key && question && key.answer !== "" && (
        <p>
          {t("key")}: <AnswerText question={question} answer={key.answer} />
        </p>
      )}
      {key?.criteria && (
        <ul class="bullets">
          {key.criteria.map((text) => (
            <li key={text}>
              <Inline text={text} />
            </li>
          ))}
        </ul>
      )}
      {mark.suggested && mark.score === null && <p>{t("suggested", percent(mark.suggested.score))}</p>}
    </div>
  );
}
