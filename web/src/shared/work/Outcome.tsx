import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { formatPercent, joinFacts } from "../language/format.ts";
import { Badge } from "../ui/Badge.tsx";

const TONES = {
  pending: "neutral",
  PASS: "good",
  REVISE: "warn",
  REMEDIATE: "warn",
} as const;

/** How a piece of work came out, with its score once it has one. */
export function Outcome({ work }: { work: Evaluation }): VNode {
  const outcome = work.outcome ?? "pending";
  const score = work.score !== null && formatPercent(work.score);
  return <Badge tone={TONES[outcome]}>{joinFacts(t(`outcome.${outcome}`), score)}</Badge>;
}
