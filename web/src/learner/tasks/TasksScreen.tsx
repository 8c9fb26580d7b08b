import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { goTo, href } from "../../shared/frame/route.ts";
import { formatTime } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { useTasksAndResults } from "../queries.ts";

export default function TasksScreen(): VNode {
  const api = useApi();
  const lists = useTasksAndResults();
  const { run, problem } = useSubmission();
  const open = async (task: Task) => {
    await api.send({ type: "TASK_STARTED", taskId: task.id });
    goTo("task", task.id);
  };
  return (
    <Loaded from={lists}>
      {({ tasks, results }) => (
        <>
          <h1>{t("learnerTab.tasks")}</h1>
          {problem && (
            <Notice tone="bad" sticky announce="alert">
              {describeProblem(problem)}
            </Notice>
          )}
          <Results results={results} tasks={tasks} />
          <div class={layout.card}>
            <List look="ruled" ordered>
              {tasks.map((task) => (
                <TaskRow key={task.id} task={task} onOpen={() => run(() => open(task))} />
              ))}
            </List>
          </div>
        </>
      )}
    </Loaded>
  );
}

function Results({ results, tasks }: { results: Evaluation[]; tasks: Task[] }): VNode {
  // The agent's own quizzes are not among the course's tasks.
  const titleOf = (work: Evaluation) => tasks.find(({ id }) => id === work.taskId)?.title ?? t("taskType.quiz");
  return (
    <Section title={t("tasks.results")}>
      {results.length === 0 && <p class={typography.muted}>{t("tasks.noResults")}</p>}
      <List look="ruled">
        {results.toReversed().map((work) => (
          <li key={work.id} class={layout.wrappingSpread}>
            <span>
              <a href={href("result", work.id)}>{titleOf(work)}</a>
              <br />
              <span class={typography.muted}>{formatTime(work.at)}</span>
            </span>
            <Outcome work={work} />
          </li>
        ))}
      </List>
    </Section>
  );
}

function TaskRow({ task, onOpen }: { task: Task; onOpen(): void }): VNode {
  return (
    <li class={layout.spread}>
      <span>
        <InlineMarkdown text={task.title} /> <span class={typography.muted}>{t(`taskType.${task.type}`)}</span>{" "}
        {task.passed && <Badge tone="good">{t("outcome.PASS")}</Badge>}
      </span>
      {task.blocked ? (
        <Badge>{t(`blocked.${task.blocked}`)}</Badge>
      ) : (
        <Button quiet label={`${t("tasks.open")}: ${task.title}`} onClick={onOpen}>
          {t("tasks.open")}
        </Button>
      )}
    </li>
  );
}
