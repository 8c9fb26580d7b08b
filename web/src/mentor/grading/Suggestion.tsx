import { t } from "i18next";
import type { VNode } from "preact";
import type { Judgement, Mark } from "../../../../client/schema.ts";
import { formatPercent } from "../../shared/language/format.ts";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";

/** The mark that the LLM would give. A mentor who confirms its score takes over its quote and its comment too. */
export function Suggestion({ suggested, held }: { suggested: Judgement; held: Mark["held"] }): VNode {
  const { score, quote, comment } = suggested;
  // A suggestion with no reason for its hold is from an earlier release, and nothing of it is taken over.
  const reader = held ? t("reader.ifConfirmed") : `${t("grading.markerComment")}:`;
  return (
    <Notice>
      <div class={layout.tightStack}>
        <strong>{t("grading.suggested", { percent: formatPercent(score) })}</strong>
        {(quote || comment) && <p class={typography.muted}>{reader}</p>}
        {quote && <blockquote class={typography.verbatim}>{quote}</blockquote>}
        {comment && <p class={typography.verbatim}>{comment}</p>}
      </div>
    </Notice>
  );
}
