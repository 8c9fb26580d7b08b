import type { ComponentChildren, VNode } from "preact";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";

interface Props {
  onClick(): Promise<unknown>;
  /** What a screen reader calls the button, where its text alone would not tell it from the others. */
  label?: string;
  /** What to say beside the button during a request that may take long. */
  whileBusy?: string;
  children: ComponentChildren;
}

/** A button that makes a request, and says below itself why that failed. */
export function ActionButton({ onClick, label, whileBusy, children }: Props): VNode {
  const { run, busy, problem } = useSubmission();
  return (
    <div>
      <Button busy={busy} label={label} onClick={() => run(onClick)}>
        {children}
      </Button>
      {whileBusy && <span role="status">{busy && ` ${whileBusy}`}</span>}
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </div>
  );
}
