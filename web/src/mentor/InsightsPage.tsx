import type { ComponentChildren, VNode } from "preact";
import type { Course } from "../../../client/schema.ts";
import { explain, Loaded } from "../shared/forms.tsx";
import { useApi, useResource, useSubmission } from "../shared/hooks.ts";
import { percent } from "../shared/i18n.ts";
import { Inline } from "../shared/Markdown.tsx";
import { indicatorsOf } from "./course.ts";
import { t } from "./words.ts";

function Panel({ title, rows }: { title: string; rows: [what: ComponentChildren, figure: ComponentChildren][] }): VNode {
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      {rows.length === 0 && <p class="muted">{t("nothingYet")}</p>}
      <ul class="plain ruled">
        {rows.map(([what, figure], n) => (
          <li key={n} class="spread">
            <span>{what}</span>
            <span class="figure muted">{figure}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function InsightsPage({ course }: { course: Course }): VNode {
  const api = useApi();
  const all = useResource("insights", 0, () => Promise.all([api.get("/insights"), api.all("/knowledge")]));
  const { run, problem } = useSubmission();
  const remove = (id: string) => run(() => api.call("delete", "/knowledge/{id}", { id }).then(all.retry));
  const judged = (verdict: "too-easy" | "too-hard", text: string) => (
    <>
      <span class={verdict === "too-easy" ? "badge good" : "badge warn"}>{t(verdict)}</span> <Inline text={text} />
    </>
  );
  return (
    <Loaded from={all}>
      {([insights, knowledge]) => (
        <>
          <h1>{t("insights")}</h1>
          {problem && (
            <p class="notice bad" role="alert">
              {explain(problem)}
            </p>
          )}
          <div class="beside">
            <div class="stack">
              <Panel
                title={t("misconceptions")}
                rows={insights.misconceptions.map((m) => [
                  m.title ?? t("unnamed", indicatorsOf(course).get(m.indicator) ?? m.indicator),
                  t("holding", m.holding, m.learners),
                ])}
              />
              <Panel title={t("topics")} rows={insights.unansweredTopics.map(({ word, questions }) => [word, questions])} />
              <Panel
                title={t("overruled")}
                rows={insights.llmMarks.map(({ taskId, marks, overruled }) => [taskId, `${overruled} / ${marks}`])}
              />
              <Panel
                title={t("knowledge")}
                rows={knowledge.map(({ id, question, answer }) => [
                  <span key="entry" class="typed">
                    <strong>{question}</strong>
                    {`\n${answer}`}
                  </span>,
                  <button key="remove" type="button" class="quiet" onClick={() => remove(id)}>
                    {t("remove")}
                  </button>,
                ])}
              />
            </div>
            <div class="stack">
              <Panel
                title={t("tasks")}
                rows={insights.tasks.map((task) => [judged(task.verdict, task.title), t("learners", task.learners)])}
              />
              <Panel
                title={t("questions")}
                rows={insights.questions.map((q) => [judged(q.verdict, q.prompt), t("answers", percent(q.meanScore), q.answers)])}
              />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
