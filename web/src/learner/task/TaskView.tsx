import { t } from "i18next";
import type { VNode } from "preact";
import type { Task } from "../../../../client/schema.ts";
import { joinFacts } from "../../shared/language/format.ts";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { HintBox } from "./HintBox.tsx";
import { LessonForm } from "./LessonForm.tsx";
import { ProjectForm } from "./ProjectForm.tsx";
import { QuizForm } from "./QuizForm.tsx";

const FORMS = {
  lesson: LessonForm,
  quiz: QuizForm,
  project: ProjectForm,
};

interface Props {
  task: Task;
  /** The agent's reason for assigning it. */
  why?: string;
}

export function TaskView({ task, why }: Props): VNode {
  const TaskForm = FORMS[task.type];
  const facts = joinFacts(
    t(`taskType.${task.type}`),
    task.minutes && t("task.minutes", { minutes: task.minutes }),
    task.attempt > 1 && task.type !== "lesson" && t("work.attempt", { number: task.attempt }),
    task.dueLocal && t("task.due", { time: task.dueLocal }),
  );
  return (
    <>
      <div>
        <p class={typography.muted}>{facts}</p>
        <h1>
          <InlineMarkdown text={task.title} />
        </h1>
      </div>
      {why && (
        <Notice>
          <strong>{t("task.why")}</strong> <InlineMarkdown text={why} /> {task.scaffolding && t("task.hintsHelp")}
        </Notice>
      )}
      <Material task={task} />
      {task.blocked ? (
        <Notice tone="warn">{t(`blocked.${task.blocked}`)}</Notice>
      ) : (
        <>
          <HintBox task={task} hints={task.hints} />
          <TaskForm key={`${task.id}/${task.attempt}/${task.courseVersion}`} task={task} />
        </>
      )}
    </>
  );
}

/** What there is to read before the work starts. */
function Material({ task }: { task: Task }): VNode {
  return (
    <>
      {task.objective && <Markdown text={task.objective} />}
      {task.body && (
        <div class={layout.card}>
          <Markdown text={task.body} />
        </div>
      )}
      {task.setting && (
        <Section title={t("task.forYou")}>
          <Markdown text={`${task.setting.scene}\n\n${task.setting.example ?? ""}`} />
        </Section>
      )}
      {task.example && (
        <Section title={t("task.example")}>
          <Markdown text={task.example} />
        </Section>
      )}
      {task.starter && (
        <Section title={t("task.starter")}>
          <pre>{task.starter}</pre>
        </Section>
      )}
    </>
  );
}
