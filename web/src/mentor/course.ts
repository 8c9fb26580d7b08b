import type { Course } from "../../../client/schema.ts";

/** Returns the titles of a course's indicators by id, in its order. */
export function indicatorsOf(course: Course): Map<string, string> {
  return new Map(course.competencies.flatMap(({ indicators }) => indicators.map(({ id, title }) => [id, title])));
}
