// Whom a learner asks for a new link. It outlasts the session, since a dead link cannot read the course.
import { load, save } from "./storage.ts";

export function keepContact(course: string, contact: string | undefined): void {
  save(`contact/${course}`, contact);
}

export function keptContact(course: string): string | undefined {
  return load(`contact/${course}`);
}
