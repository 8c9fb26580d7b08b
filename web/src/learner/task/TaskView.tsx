import { t } from "i18next";
import type { VNode } from "preact";
import type { Task } from "../../../../client/schema.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { TextLanguage } from "../../shared/language/text.ts";
import { AskingTask } from "../../shared/questions/asked.ts";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { TaskHelp } from "../help/Help.tsx";
import { OtherLanguage } from "../notices/OtherLanguage.tsx";
import { occasionOf } from "./attempt.ts";
import { BlockedNotice } from "./BlockedNotice.tsx";
import { Body } from "./Body.tsx";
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
  /** The heading of the body to start at. */
  section?: string;
}

export function TaskView({ task, why, section }: Props): VNode {
  const TaskForm = FORMS[task.type];
  const facts = joinFacts(
    task.exam ? t("task.exam") : t(`taskType.${task.type}`),
    task.minutes && t("task.minutes", { minutes: task.minutes }),
    task.attempt > 1 && !task.blocked && task.type !== "lesson" && t("work.attempt", { number: task.attempt }),
    task.due && t(task.extended ? "task.dueExtended" : "task.due", { time: formatTime(task.due) }),
  );
  return (
    <TextLanguage.Provider value={task.language}>
      <div>
        <p class={typography.muted}>{facts}</p>
        <h1>
          <InlineMarkdown text={task.title} />
        </h1>
        <OtherLanguage task={task} questions={task.questions} />
      </div>
      {why && (
        <Notice>
          <strong>{t("task.why")}</strong> <InlineMarkdown text={why} />{" "}
          {task.scaffolding && offersHints(task) && t("task.hintsHelp")}
        </Notice>
      )}
      {task.exam && <Notice tone="warn">{t("task.examRules")}</Notice>}
      <Material task={task} section={section} />
      {task.blocked ? (
        <BlockedNotice taskId={task.id} code={task.blocked} />
      ) : (
        <AskingTask.Provider value={task}>
          <TaskHelp occasion={occasionOf(task)} hints={task.hints} />
          <TaskForm key={`${task.id}/${task.attempt}/${task.courseVersion}`} task={task} />
        </AskingTask.Provider>
      )}
    </TextLanguage.Provider>
  );
}

/** The agent may offer help with a task that has none to give. */
function offersHints({ hints, questions }: Task): boolean {
  return Boolean(hints?.left) || questions.some((question) => question.hints?.left);
}

/** What there is to read before the work starts. */
function Material({ task, section }: Props): VNode {
  return (
    <>
      {task.objective && <Markdown authored text={task.objective} />}
      {task.body && <Body text={task.body} section={section} />}
      {task.setting && (
        <Section title={t("task.forYou")}>
          <Markdown text={`${task.setting.scene}\n\n${task.setting.example ?? ""}`} />
        </Section>
      )}
      {task.example && (
        <Section title={t("task.example")}>
          <Markdown authored text={task.example} />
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
