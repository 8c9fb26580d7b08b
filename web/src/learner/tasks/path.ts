// Ways to look things up in the learner's path through the course.
import { t } from "i18next";
import type { Path, PathTask } from "../../../../client/schema.ts";

export function findTask({ diagnostic, units }: Path, id: string): PathTask | undefined {
  if (diagnostic?.id === id) return diagnostic;
  return units.flatMap(({ tasks }) => tasks).find((task) => task.id === id);
}

/** Says where the learner is, as in "Unit 5 of 70: Tags". There is no such place before the first unit or after the last. */
export function describePlace({ units }: Path): string | undefined {
  const current = units.find(({ state }) => state === "current");
  return current && t("path.place", { number: units.indexOf(current) + 1, total: units.length, title: current.title });
}
