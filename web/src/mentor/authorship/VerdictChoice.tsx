import { t } from "i18next";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Tick } from "../../shared/forms/Tick.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";

export type Verdict = "own" | "copied";

const CHOICES = [undefined, "own", "copied"] as const;

/** Asks whose work a project is, and says what each answer does. */
export function VerdictChoice({ value, onInput }: { value: Verdict | undefined; onInput(verdict?: Verdict): void }): VNode {
  const group = useId();
  return (
    <fieldset class={layout.tightStack}>
      <legend>{t("authorship.whose")}</legend>
      {CHOICES.map((verdict) => (
        <Tick key={verdict} group={group} checked={verdict === value} onChange={() => onInput(verdict)}>
          <span>
            <strong>{t(`verdictChoice.${verdict ?? "undecided"}`)}</strong>{" "}
            <span class={typography.muted}>{t(`verdictEffect.${verdict ?? "undecided"}`)}</span>
          </span>
        </Tick>
      ))}
    </fieldset>
  );
}
