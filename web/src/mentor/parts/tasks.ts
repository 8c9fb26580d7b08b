import { t } from "i18next";
import type { Course } from "../../../../client/schema.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { isMadeUp } from "../../shared/work/madeUp.ts";

/** Names a task in plain text. One that the course has dropped goes by its id. */
export function taskTitle(course: Course, id: string): string {
  const title = course.tasks?.find((task) => task.id === id)?.title;
  if (title) return flatText(title);
  return isMadeUp(id) ? t("tasks.practice") : id;
}
