// The client's types, for the routes under one course. A page names such a route by the rest of its path.
import type { Item, ListPath, Method, Params, Path } from "../../../../client/client.ts";

export const COURSE_PATH = "/v1/courses/{course}";

export type FullPath<Rest extends string> = `${typeof COURSE_PATH}${Rest}`;
type RestOf<Full> = Full extends FullPath<infer Rest> ? Rest : never;

export type CoursePath<M extends Method> = RestOf<Path<M>>;
export type CourseListPath = RestOf<ListPath>;
export type CourseItem<P extends string> = Item<FullPath<P>>;

/** The course is the session's, and so is the learner unless another is named. */
export type CourseParams<M extends Method, P extends string> = Omit<Params<M, FullPath<P>>, "course" | "learner"> & {
  learner?: string;
};
