import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { lazy } from "../frame/lazy.tsx";
import { formatPercent } from "../language/format.ts";
import { TextLanguage } from "../language/text.ts";
import { AnswerDisplay, Prompt } from "../questions/Answer.tsx";
import { isBlank } from "../questions/blank.ts";
import { Badge } from "../ui/Badge.tsx";
import layout from "../ui/layout.module.css";
import { Markdown } from "../ui/Markdown.tsx";
import typography from "../ui/typography.module.css";

const MarkedProgram = lazy("marked-program", async () => (await import("../../code/MarkedProgram.tsx")).MarkedProgram);

interface Props {
  work: EvaluationDetail;
  mark: Mark;
  /** The answer with its notes, to show in place of the plain one. */
  notedAnswer?: VNode | false;
  children?: ComponentChildren;
}

/** One question or criterion with its mark, as both the learner and their mentor see it. The children show its advice. */
export function MarkRow({ work, mark, notedAnswer, children }: Props): VNode {
  const question = work.questions.find(({ id }) => id === mark.id);
  const criterion = work.rubric.find(({ id }) => id === mark.id);
  const isProgram = question ? question.type === "code" && !isBlank(mark.answer) : mark.tests !== undefined;
  return (
    <li class={layout.tightStack}>
      <TextLanguage.Provider value={question?.promptLanguage}>
        <div class={layout.spread}>
          {question && <p class={typography.muted}>{t("question.number", { number: work.questions.indexOf(question) + 1 })}</p>}
          {!question && <Markdown authored text={criterion?.text ?? mark.id} />}
          {!(question && isPassedOver(mark)) && <Score score={mark.score} />}
        </div>
        {question && <Prompt question={question} />}
        {criterion?.required && <p class={typography.muted}>{t("work.mustMeet")}</p>}
        {question && !isProgram && (
          <p>
            {!isBlank(mark.answer) && <span class={typography.muted}>{t("work.answerGiven")}: </span>}
            {!notedAnswer && <AnswerDisplay question={question} answer={mark.answer} />}
          </p>
        )}
        {isProgram && <MarkedProgram work={work} mark={mark} />}
        {notedAnswer}
        {mark.quote && <blockquote class={typography.verbatim}>{mark.quote}</blockquote>}
        {mark.comment && !mark.advice?.text.includes(mark.comment) && (
          <Markdown typed={mark.evaluator?.kind === "mentor"} text={mark.comment} />
        )}
        {children}
      </TextLanguage.Provider>
    </li>
  );
}

/** Reports whether a question was skipped where that is no fault, as in the diagnostic, and so has no advice. */
export function isPassedOver({ answer, score, advice }: Mark): boolean {
  return score === 0 && !advice && isBlank(answer);
}

function Score({ score }: { score: number | null }): VNode {
  if (score === null) return <Badge>{t("outcome.pending")}</Badge>;
  if (score === 1) return <Badge tone="good">{t("work.right")}</Badge>;
  if (score === 0) return <Badge tone="warn">{t("work.wrong")}</Badge>;
  return <Badge tone="warn">{formatPercent(score)}</Badge>;
}
