import { t } from "i18next";
import type { VNode } from "preact";
import type { Mark } from "../../../../client/schema.ts";
import typography from "../../shared/ui/typography.module.css";
import { useStaffName } from "../parts/useStaffName.ts";

/** Says who gave a mark. */
export function MarkedBy({ mark: { score, evaluator } }: { mark: Mark }): VNode | null {
  const staffName = useStaffName();
  if (score === null || !evaluator) return null;
  const { kind, name } = evaluator;
  return (
    <p class={typography.muted}>
      {kind === "mentor" && name ? t("markedBy.named", { name: staffName(name) }) : t(`markedBy.${kind}`)}
    </p>
  );
}
