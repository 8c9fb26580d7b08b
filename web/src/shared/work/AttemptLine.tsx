import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { formatTime, joinFacts } from "../language/format.ts";
import typography from "../ui/typography.module.css";

/** Which attempt a piece of work was, and when it was handed in. */
export function AttemptLine({ work }: { work: Evaluation }): VNode {
  return <p class={typography.muted}>{joinFacts(t("work.attempt", { number: work.attempt }), formatTime(work.at))}</p>;
}
