import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Prompt } from "../../shared/questions/Answer.tsx";
import { HelpCard } from "../../shared/work/HelpCard.tsx";
import { ShownHints, ShownSolution, ShownSteps, StepVerdict } from "../../shared/work/help.tsx";

/** What the learner has been told about one question or criterion, so that a mentor need not say it again. */
export function HelpGiven({ work, mark: { id, advice } }: { work: EvaluationDetail; mark: Mark }): VNode {
  const question = work.questions.find((question) => question.id === id);
  return (
    <>
      {advice && <HelpCard label={joinFacts(t("help.advice"), t(`adviceSource.${advice.source}`))} text={advice.text} />}
      <ShownHints hints={question?.hints} advice={advice} />
      <ShownSteps steps={question?.steps}>
        {(step) => (
          <>
            <Prompt question={step} />
            <StepVerdict step={step} />
          </>
        )}
      </ShownSteps>
      <ShownSolution text={question?.solution} />
    </>
  );
}
