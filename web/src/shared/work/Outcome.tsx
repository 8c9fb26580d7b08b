import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { formatPercent, joinFacts } from "../language/format.ts";
import { Badge } from "../ui/Badge.tsx";
import { isMadeUp } from "./madeUp.ts";

const TONES = {
  pending: "neutral",
  PASS: "good",
  REVISE: "warn",
  REMEDIATE: "warn",
} as const;

interface Props {
  work: Evaluation;
  /** The diagnostic passes whatever its score, so it has no verdict. */
  diagnosticId?: string;
}

/** How a piece of work came out, with its score once it has one. */
export function Outcome({ work, diagnosticId }: Props): VNode {
  const outcome = work.outcome ?? "pending";
  const score = work.score !== null && formatPercent(work.score);
  if (work.copied) return <Badge tone="warn">{t("outcome.copied")}</Badge>;
  if (outcome === "PASS" && work.taskId === diagnosticId) return <Badge>{t("outcome.startingPoint")}</Badge>;
  const phrase = outcome === "REVISE" && isMadeUp(work.taskId) ? "needsPractice" : outcome;
  return <Badge tone={TONES[outcome]}>{joinFacts(t(`outcome.${phrase}`), score)}</Badge>;
}
