// The help that was given with a question, as both the learner and their mentor see it.
import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { Advice, Hints, Step, Steps } from "../../../../client/schema.ts";
import { Badge } from "../ui/Badge.tsx";
import { HelpCard } from "./HelpCard.tsx";

/** A hint that the advice above it already quotes is left out. */
export function ShownHints({ hints, advice }: { hints: Hints | undefined; advice?: Advice }): VNode {
  const unquoted = hints?.shown?.filter((text) => !advice?.text.includes(text));
  return (
    <>
      {unquoted?.map((text) => (
        <HelpCard key={text} label={t("help.hint")} text={text} authored />
      ))}
    </>
  );
}

/** The steps so far. The child draws each one's prompt, and what goes below it. */
export function ShownSteps({ steps, children }: { steps: Steps | undefined; children(step: Step): ComponentChildren }): VNode {
  const shown = steps?.shown ?? [];
  const total = shown.length + (steps?.left ?? 0);
  return (
    <>
      {shown.map((step, index) => (
        <HelpCard key={step.id + step.prompt} label={t("help.step", { number: index + 1, total })}>
          {children(step)}
        </HelpCard>
      ))}
    </>
  );
}

/** Nothing is drawn until the step is answered. */
export function StepVerdict({ step }: { step: Step }): VNode | null {
  if (step.correct === undefined) return null;
  return <p>{step.correct ? <Badge tone="good">{t("work.right")}</Badge> : <Badge tone="warn">{t("work.wrong")}</Badge>}</p>;
}

export function ShownSolution({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return <HelpCard label={t("help.solution")} text={text} authored />;
}
