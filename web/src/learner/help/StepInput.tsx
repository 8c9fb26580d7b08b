import { t } from "i18next";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Answer, Question, Step } from "../../../../client/schema.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem, malformedField } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { AnswerDisplay, AnswerInput, Prompt } from "../../shared/questions/Answer.tsx";
import { isBlank } from "../../shared/questions/blank.ts";
import { answerErrors } from "../../shared/questions/errors.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import { StepVerdict } from "../../shared/work/help.tsx";
import { type Occasion, useAsk } from "./useAsk.ts";

const ANSWER_PATH = "data.answer";

/** What the learner has put down for a step. The server keeps only whether it was right. */
interface Draft {
  /** A template's step comes again with other numbers, and the draft is not for those. */
  prompt?: string;
  answer?: Answer;
  wasRight?: boolean;
}

interface Props {
  occasion: Occasion;
  questionId: string;
  step: Step & Pick<Question, "type">;
}

/** Asks a step, takes the answer with the input of its kind, and marks it at once. */
export function StepInput({ occasion, questionId, step }: Props): VNode {
  const ask = useAsk(occasion);
  const submission = useSubmission();
  const { run, busy, problem } = submission;
  const [stored, setDraft] = useDraft<Draft>(`step/${questionId}/${step.id}`, {});
  // Only the reply has the feedback on a wrong answer.
  const [replied, setReplied] = useState<Step>();
  const verdict = useRef<HTMLDivElement>(null);

  const { prompt } = step;
  const { answer, wasRight }: Draft = stored.prompt === prompt ? stored : {};
  const wasSolvedElsewhere = step.correct && !replied?.correct;
  const marked = wasSolvedElsewhere ? step : (replied ?? step);

  const errors = answerErrors(submission, "data", step);

  const check = async () => {
    if (answer === undefined || isBlank(answer)) throw malformedField(ANSWER_PATH, t("help.answerFirst"));
    const reply = await ask({ type: "STEP_ANSWERED", data: { questionId, stepId: step.id, answer } });
    setReplied(reply.step);
    setDraft({ prompt, answer, wasRight: reply.step?.correct });
    // The input and its button go, and would take the focus with them.
    if (reply.step?.correct) verdict.current?.focus();
  };
  // A step stands inside its quiz's form, which Enter would hand in.
  const checkOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    run(check);
  };

  return (
    <>
      <Prompt question={step} answering={!marked.correct} />
      {!marked.correct && (
        <fieldset class={layout.tightStack} onKeyDown={checkOnEnter}>
          <AnswerInput question={step} answer={answer} {...errors} onInput={(answer) => setDraft({ prompt, answer })} />
          <div>
            <Button busy={busy} onClick={() => run(check)}>
              {t("help.check")}
            </Button>
          </div>
          <ErrorText error={problem && !errors.error ? describeProblem(problem) : undefined} announce="alert" />
        </fieldset>
      )}
      <div ref={verdict} role="status" tabIndex={-1} class={layout.tightStack}>
        {marked.correct && wasRight && <AnswerDisplay question={step} answer={answer} />}
        {!busy && !problem && <StepVerdict step={marked} />}
        {!busy && !problem && marked.feedback && <Markdown text={marked.feedback} />}
      </div>
    </>
  );
}
