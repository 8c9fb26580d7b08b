import { t } from "i18next";
import type { VNode } from "preact";
import type { Turn } from "../../../../client/schema.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { Bubble } from "../../shared/ui/Bubble.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useStaffName } from "./useStaffName.ts";

/** What a learner, support and the mentors have said to each other. */
export function Dialogue({ turns, learnerName }: { turns: Turn[]; learnerName: string }): VNode | null {
  const staffName = useStaffName();
  if (turns.length === 0) return null;
  const speaker = ({ from, by }: Turn) => {
    if (from === "learner") return learnerName;
    return by ? staffName(by) : t(`speaker.${from}`);
  };
  return (
    <div class={layout.tightStack} role="log" aria-label={t("console.conversation")}>
      {turns.map((turn, index) => (
        <Bubble key={index} own={turn.from !== "learner"}>
          <p class={typography.muted}>{joinFacts(speaker(turn), formatTime(turn.at))}</p>
          {turn.from === "learner" ? (
            <p class={typography.verbatim} dir="auto">
              {turn.text}
            </p>
          ) : (
            <Markdown typed={turn.from === "mentor"} text={turn.text} />
          )}
        </Bubble>
      ))}
    </div>
  );
}
