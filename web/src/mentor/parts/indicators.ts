import type { Course, Indicator } from "../../../../client/schema.ts";

/** Returns a course's indicators, in its order. */
export function indicatorsOf(course: Course): Indicator[] {
  return course.competencies.flatMap((competency) => competency.indicators);
}

/** An indicator that the course has dropped goes by its id. */
export function indicatorTitle(course: Course, id: string): string {
  return indicatorsOf(course).find((indicator) => indicator.id === id)?.title ?? id;
}
