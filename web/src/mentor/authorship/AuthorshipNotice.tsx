import { t } from "i18next";
import type { VNode } from "preact";
import type { Authorship } from "../../../../client/schema.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import { useStaffName } from "../parts/useStaffName.ts";

/** Says that a project was doubted, and what came of it. */
export function AuthorshipNotice({ authorship: { verdict, verdictBy, cleared } }: { authorship: Authorship }): VNode {
  const staffName = useStaffName();
  if (verdict && verdictBy) {
    return (
      <Notice tone={verdict === "own" ? "neutral" : "warn"}>{t(`verdictBy.${verdict}`, { name: staffName(verdictBy) })}</Notice>
    );
  }
  return cleared ? <Notice>{t("authorship.cleared")}</Notice> : <Notice tone="warn">{t("authorship.doubted")}</Notice>;
}
