import { t } from "i18next";
import type { VNode } from "preact";
import { formatPercent } from "../../shared/language/format.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { KeyHint } from "../parts/KeyHint.tsx";

/** The keys are letters, since a digit would save 10% for a mentor who had begun to type 100. */
export const QUICK_SCORES = [
  { letter: "F", score: 1 },
  { letter: "H", score: 0.5 },
  { letter: "N", score: 0 },
];
export const CONFIRM_LETTER = "C";

interface Props {
  suggested: number | undefined;
  /** Whether the keys give this mark its score. */
  hasKeys: boolean;
  onScore(score: number): void;
}

/** Buttons that give a mark its score in one touch. */
export function QuickScores({ suggested, hasKeys, onScore }: Props): VNode {
  const button = (text: string, letter: string, score: number) => (
    <Button key={letter} shortcut={hasKeys ? letter : undefined} onClick={() => onScore(score)}>
      {text}
      {hasKeys && <KeyHint letter={letter} />}
    </Button>
  );
  return (
    <div class={layout.row}>
      {suggested !== undefined && button(t("grading.confirm", { percent: formatPercent(suggested) }), CONFIRM_LETTER, suggested)}
      {QUICK_SCORES.map(({ letter, score }) => button(formatPercent(score), letter, score))}
    </div>
  );
}
