import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import { useHasRefusedGrades } from "./queries.ts";

/** Leads to the grades that a platform does not have, if there are any. */
export function GradesNotice(): VNode | null {
  if (!useHasRefusedGrades()) return null;
  return (
    <Notice tone="warn">
      <a href={href("lti")}>{t("lti.notice")}</a>
    </Notice>
  );
}
