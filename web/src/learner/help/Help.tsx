import { t } from "i18next";
import type { VNode } from "preact";
import type { Advice, Hints, Question } from "../../../../client/schema.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Prompt } from "../../shared/questions/Answer.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { ShownHints, ShownSolution, ShownSteps } from "../../shared/work/help.tsx";
import { StepInput } from "./StepInput.tsx";
import { type HelpEvent, type Occasion, useAsk } from "./useAsk.ts";
import { useFocusOnNewHelp } from "./useFocusOnNewHelp.ts";

/** The hints for a task as a whole. */
export function TaskHelp({ occasion, hints }: { occasion: Occasion; hints: Hints | undefined }): VNode | null {
  const { box, expectHelp } = useFocusOnNewHelp(hints?.shown?.length ?? 0);
  if (!hints) return null;
  return (
    <div ref={box} class={layout.tightStack}>
      <ShownHints hints={hints} />
      {hints.left > 0 && (
        <AskButton occasion={occasion} onAsk={expectHelp} event={{ type: "HINT_REQUESTED" }} label={t("help.getTaskHint")} />
      )}
    </div>
  );
}

interface Props {
  occasion: Occasion;
  question: Question;
  /** The advice that stands above the help. */
  advice?: Advice;
  /** The dialogue with the tutor, whose button shares a line with that of the next help. */
  talk?: VNode | false;
}

/** A question's hints, then its steps, then its solution, with a button for whichever comes next. */
export function QuestionHelp({ occasion, question, advice, talk }: Props): VNode | null {
  const { id: questionId, hints, steps, solution, solutionOpen } = question;
  const { box, expectHelp } = useFocusOnNewHelp(countHelp(question));
  if (!hints && !steps && !solution && !solutionOpen && !talk) return null;
  const nextHelp = labelOfNextHelp(question);
  return (
    <div ref={box} class={layout.tightStack}>
      <ShownHints hints={hints} advice={advice} />
      <ShownSteps steps={steps}>
        {(step) =>
          step.type ? (
            <StepInput occasion={occasion} questionId={questionId} step={{ ...step, type: step.type }} />
          ) : (
            <Prompt question={step} />
          )
        }
      </ShownSteps>
      <ShownSolution text={solution} />
      <div class={layout.row}>
        {nextHelp && (
          <AskButton
            occasion={occasion}
            onAsk={expectHelp}
            event={{ type: "HINT_REQUESTED", data: { questionId } }}
            label={nextHelp}
          />
        )}
        {talk}
      </div>
      {solutionOpen && !solution && (
        <details>
          <summary>{t("help.solution")}</summary>
          <p class={typography.muted}>{t("help.solutionCost")}</p>
          <AskButton
            occasion={occasion}
            onAsk={expectHelp}
            event={{ type: "SOLUTION_REQUESTED", data: { questionId } }}
            label={t("help.getSolution")}
          />
        </details>
      )}
    </div>
  );
}

function countHelp({ hints, steps, solution }: Question): number {
  return (hints?.shown?.length ?? 0) + (steps?.shown?.length ?? 0) + (solution ? 1 : 0);
}

function labelOfNextHelp({ hints, steps, solution }: Question): string | undefined {
  if (solution) return undefined;
  if (hints?.left) return t("help.getHint");
  if (!steps?.left) return undefined;
  return steps.shown?.length ? t("help.nextStep") : t("help.firstStep");
}

interface AskProps {
  occasion: Occasion;
  event: HelpEvent;
  label: string;
  onAsk(): void;
}

function AskButton({ occasion, event, label, onAsk }: AskProps): VNode {
  const ask = useAsk(occasion);
  const { run, busy, problem } = useSubmission();
  const askForHelp = () => {
    onAsk();
    return ask(event);
  };
  return (
    <div>
      <Button quiet busy={busy} onClick={() => run(askForHelp)}>
        {label}
      </Button>
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </div>
  );
}
