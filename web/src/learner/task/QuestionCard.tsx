import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Answer, Question } from "../../../../client/schema.ts";
import { Tick } from "../../shared/forms/Tick.tsx";
import { TextLanguage } from "../../shared/language/text.ts";
import { AnswerInput, Prompt } from "../../shared/questions/Answer.tsx";
import { isBlank } from "../../shared/questions/blank.ts";
import type { AnswerErrors } from "../../shared/questions/errors.ts";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";

/** What a learner has put down for one question. */
export interface Reply {
  answer?: Answer;
  confidence?: number;
}

const CONFIDENCES = [
  { phrase: "quiz.guessing", confidence: 0.2 },
  { phrase: "quiz.fairly", confidence: 0.6 },
  { phrase: "quiz.sure", confidence: 0.9 },
] as const;

interface Props {
  question: Question;
  number: number;
  reply: Reply;
  errors: AnswerErrors;
  onChange(reply: Reply): void;
  children: ComponentChildren;
}

/** One question of a quiz: its prompt, the input of its kind, and how sure the learner is. */
export function QuestionCard({ question, number, reply, errors, onChange, children }: Props): VNode {
  const promptId = useId();
  return (
    <fieldset class={layout.tightCardStack} aria-labelledby={promptId}>
      <TextLanguage.Provider value={question.promptLanguage}>
        <div id={promptId}>
          <p class={typography.muted}>{t("question.number", { number })}</p>
          <Prompt question={question} answering />
        </div>
        <AnswerInput question={question} answer={reply.answer} {...errors} onInput={(answer) => onChange({ ...reply, answer })} />
        {!isBlank(reply.answer) && (
          <ConfidencePicker value={reply.confidence} onInput={(confidence) => onChange({ ...reply, confidence })} />
        )}
        {children}
      </TextLanguage.Provider>
    </fieldset>
  );
}

function ConfidencePicker({ value, onInput }: { value: number | undefined; onInput(confidence: number): void }): VNode {
  const group = useId();
  return (
    <fieldset class={layout.row} data-optional>
      <legend class={typography.muted}>{t("quiz.howSure")}</legend>
      {CONFIDENCES.map(({ phrase, confidence }) => (
        <Tick key={phrase} small group={group} checked={value === confidence} onChange={() => onInput(confidence)}>
          {t(phrase)}
        </Tick>
      ))}
    </fieldset>
  );
}
