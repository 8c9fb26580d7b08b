// An item as a learner will see it, drawn by the components of the learner's own page.
import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, ItemView, Named, Question, Step, Task } from "../../../../../client/schema.ts";
import { Listing } from "../../../code/Listing.tsx";
import { TestList } from "../../../code/TestList.tsx";
import { href } from "../../../shared/frame/route.ts";
import { formatPercent } from "../../../shared/language/format.ts";
import { flatText } from "../../../shared/markdown/parse.ts";
import { AnswerInput, Prompt } from "../../../shared/questions/Answer.tsx";
import { Badge } from "../../../shared/ui/Badge.tsx";
import { List } from "../../../shared/ui/List.tsx";
import layout from "../../../shared/ui/layout.module.css";
import { InlineMarkdown, Markdown } from "../../../shared/ui/Markdown.tsx";
import { Section } from "../../../shared/ui/Section.tsx";
import typography from "../../../shared/ui/typography.module.css";
import { Criteria } from "../../../shared/work/Criteria.tsx";
import { HelpCard } from "../../../shared/work/HelpCard.tsx";
import { ShownHints, ShownSolution, ShownSteps } from "../../../shared/work/help.tsx";

interface QuestionProps {
  question: Question;
  answer: Answer | undefined;
  mark: ItemView["mark"];
  onAnswer(answer: Answer): void;
}

export function QuestionView({ question, answer, mark, onAnswer }: QuestionProps): VNode {
  const shownMark = answer === undefined ? undefined : mark;
  const isProgram = question.type === "code";
  return (
    <div class={layout.tightCardStack}>
      <Prompt question={question} answering />
      {isProgram ? (
        <ProgramView question={question} />
      ) : (
        <AnswerInput question={question} answer={answer} error={shownMark?.unreadable} onInput={onAnswer} />
      )}
      <div role="status" class={layout.tightStack}>
        {answer === undefined && question.type !== "open" && !isProgram && <p class={typography.muted}>{t("editor.tryIt")}</p>}
        {shownMark && !shownMark.unreadable && <Verdict mark={shownMark} />}
      </div>
      <ShownHints hints={question.hints} />
      <ShownSteps steps={question.steps}>{(step) => <StepView key={step.type} step={step} />}</ShownSteps>
      <ShownSolution text={question.solution} />
    </div>
  );
}

/** Only a learner can run a program, so an author does that in a preview. */
function ProgramView({ question: { starter, tests = [] } }: { question: Question }): VNode {
  return (
    <>
      {starter && <Listing program={starter} />}
      <TestList tests={tests} />
    </>
  );
}

function Verdict({ mark: { score, feedback } }: { mark: NonNullable<ItemView["mark"]> }): VNode {
  return (
    <>
      <p>
        <Badge tone={score === 1 ? "good" : "warn"}>{score === 1 ? t("work.right") : formatPercent(score)}</Badge>
      </p>
      {feedback.map((text) => (
        <HelpCard key={text} label={t("help.advice")} text={text} authored />
      ))}
    </>
  );
}

function StepView({ step }: { step: Step }): VNode {
  const [answer, setAnswer] = useState<Answer>();
  return (
    <>
      <Prompt question={step} answering />
      {step.type && <AnswerInput question={{ ...step, type: step.type }} answer={answer} error={undefined} onInput={setAnswer} />}
    </>
  );
}

export function TaskView({ task, pool = [] }: { task: Task; pool?: Named[] }): VNode {
  return (
    <>
      <h2>
        <InlineMarkdown text={task.title} />
      </h2>
      {task.objective && <Markdown authored text={task.objective} />}
      {task.body && (
        <div class={layout.card}>
          <Markdown authored text={task.body} />
        </div>
      )}
      {task.example && (
        <Section title={t("task.example")}>
          <Markdown authored text={task.example} />
        </Section>
      )}
      {Boolean(task.rubric?.length) && (
        <Section title={t("task.rubric")}>
          <Criteria texts={task.rubric?.map(({ text }) => text) ?? []} />
        </Section>
      )}
      <ShownHints hints={task.hints} />
      {pool.length > 0 && (
        <Section title={t("field.questions")}>
          <List look="bullets">
            {pool.map(({ id, title }) => (
              <li key={id}>
                <a href={href("editor", "questions", id)}>{flatText(title)}</a>
              </li>
            ))}
          </List>
        </Section>
      )}
    </>
  );
}
