import type { VNode } from "preact";
import type { Learner, Task } from "../../../client/schema.ts";
import { explain, Loaded } from "../shared/forms.tsx";
import { href, useApi, useResource, useSubmission } from "../shared/hooks.ts";
import { when } from "../shared/i18n.ts";
import { Inline } from "../shared/Markdown.tsx";
import { Outcome } from "../shared/Work.tsx";
import { t } from "./words.ts";

export function Tasks({ me }: { me: Learner }): VNode {
  const api = useApi();
  const lists = useResource("tasks", me.revision, () =>
    Promise.all([api.all("/learners/{learner}/tasks"), api.all("/learners/{learner}/evaluations")]),
  );
  const { run, problem } = useSubmission();
  const open = async (task: Task) => {
    await api.send({ type: "TASK_STARTED", taskId: task.id });
    location.hash = href("task", task.id);
  };
  return (
    <Loaded from={lists}>
      {([tasks, evaluations]) => (
        <>
          <h1>{t("tasks")}</h1>
          {problem && (
            <p class="notice bad banner" role="alert">
              {explain(problem)}
            </p>
          )}
          <section class="card stack tight">
            <h2>{t("results")}</h2>
            {evaluations.length === 0 && <p class="muted">{t("noResults")}</p>}
            <ul class="plain ruled">
              {evaluations.toReversed().map((work) => (
                <li key={work.id} class="spread">
                  <span>
                    <a href={href("result", work.id)}>{tasks.find(({ id }) => id === work.taskId)?.title ?? t("quiz")}</a>
                    <br />
                    <span class="muted">{when(work.at)}</span>
                  </span>
                  <Outcome of={work} />
                </li>
              ))}
            </ul>
          </section>
          <ol class="card plain ruled">
            {tasks.map((task) => (
              <li key={task.id} class="spread">
                <span>
                  <Inline text={task.title} /> <span class="muted">{t(task.type)}</span>{" "}
                  {task.passed && <span class="badge good">{t("PASS")}</span>}
                </span>
                {task.blocked ? (
                  <span class="badge">{t(task.blocked)}</span>
                ) : (
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`${t("begin")}: ${task.title}`}
                    onClick={() => run(() => open(task))}
                  >
                    {t("begin")}
                  </button>
                )}
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}
