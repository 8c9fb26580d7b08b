import type { Course, Learner } from "../../../../client/schema.ts";

/** A learner who has none of the course's goals by name has them all. */
export function goalIdsOf(learner: Learner, course: Course): string[] {
  const all = course.goals.map(({ id }) => id);
  const named = all.filter((id) => learner.goals.includes(id));
  return named.length > 0 ? named : all;
}
