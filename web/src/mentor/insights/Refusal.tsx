import type { VNode } from "preact";
import { describeProblem } from "../../shared/forms/problems.ts";
import type { Submission } from "../../shared/forms/useSubmission.ts";
import { Notice } from "../../shared/ui/Notice.tsx";

/** Says why what a button asked for was refused, if it was. */
export function Refusal({ of: { problem } }: { of: Submission }): VNode | null {
  if (!problem) return null;
  return (
    <Notice tone="bad" announce="alert">
      {describeProblem(problem)}
    </Notice>
  );
}
