import type { ComponentChildren, VNode } from "preact";
import type { Learner, Task } from "../../../client/schema.ts";
import { Loaded } from "../shared/forms.tsx";
import { href, useApi, useResource } from "../shared/hooks.ts";
import { Inline, Markdown } from "../shared/Markdown.tsx";
import { HintBox, LessonForm } from "./attempt.tsx";
import { ProjectForm } from "./ProjectForm.tsx";
import { QuizForm } from "./QuizForm.tsx";
import { t } from "./words.ts";

export function Now({ me: { task, nextAction } }: { me: Learner }): VNode {
  if (task) return <TaskPage task={task} why={nextAction.rationale} />;
  return (
    <section class="card stack">
      <h1>{nextAction.type !== "ASSIGN_TASK" && t(nextAction.type)}</h1>
      <Markdown text={`${nextAction.rationale} ${nextAction.expectedOutcome}`} />
      <a href={href("tasks")}>{t("browse")}</a>
    </section>
  );
}

export function ChosenTask({ me, id }: { me: Learner; id: string }): VNode {
  const api = useApi();
  const task = useResource(id, me.revision, () => api.get("/learners/{learner}/tasks/{id}", { id }));
  return <Loaded from={task}>{(value) => <TaskPage task={value} />}</Loaded>;
}

function Aside({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const FORMS = { lesson: LessonForm, quiz: QuizForm, project: ProjectForm };

function TaskPage({ task, why }: { task: Task; why?: string }): VNode {
  const TaskForm = FORMS[task.type];
  const facts = [
    t(task.type),
    task.minutes && t("minutes", task.minutes),
    task.attempt > 1 && task.type !== "lesson" && t("attempt", task.attempt),
    task.dueLocal && t("due", task.dueLocal),
  ];
  return (
    <>
      <div>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
        <h1>
          <Inline text={task.title} />
        </h1>
      </div>
      {why && (
        <p class="notice">
          <strong>{t("why")}</strong> <Inline text={why} /> {task.scaffolding && t("hintsHelp")}
        </p>
      )}
      {task.objective && <Markdown text={task.objective} />}
      {task.body && (
        <div class="card">
          <Markdown text={task.body} />
        </div>
      )}
      {task.setting && (
        <Aside title={t("forYou")}>
          <Markdown text={`${task.setting.scene}\n\n${task.setting.example ?? ""}`} />
        </Aside>
      )}
      {task.example && (
        <Aside title={t("example")}>
          <Markdown text={task.example} />
        </Aside>
      )}
      {task.starter && (
        <Aside title={t("starter")}>
          <pre>{task.starter}</pre>
        </Aside>
      )}
      {task.blocked ? (
        <p class="notice warn">{t(task.blocked)}</p>
      ) : (
        <>
          <HintBox task={task} hints={task.hints} />
          <TaskForm key={`${task.id}/${task.attempt}`} task={task} />
        </>
      )}
    </>
  );
}
