import { t } from "i18next";
import type { VNode } from "preact";
import type { LessonPlace } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";

/** Leads to a lesson, at the section that makes the point. */
export function LessonLink({ place }: { place: LessonPlace | undefined }): VNode | null {
  if (!place) return null;
  return (
    <p>
      <a href={href("task", place.taskId, place.section ?? "")}>{t("help.reread")}</a>
    </p>
  );
}
