import type { Event as LearnerEvent, Question } from "../../../../client/schema.ts";
import { type Session, storageKey } from "../session/session.ts";
import { load, save } from "../session/storage.ts";

/** A write that the server has not answered yet. Its id lets the server count it once, however often it is sent. */
export interface Write {
  /** The path under the course, with the learner filled in. */
  path: string;
  body: { id: string };
  draft?: DraftCopy;
  /** The questions that a hand-in answers, by which its answers can still be shown if it is refused. */
  questions?: Question[];
}

export type HandIn = Extract<LearnerEvent, { type: "QUIZ_COMPLETED" | "TASK_SUBMITTED" }> & { taskId: string };

/** Returns a write's event, if that hands a task in. */
export function handInOf({ body }: Write): HandIn | undefined {
  const event = body as Partial<HandIn>;
  const isHandIn = event.type === "QUIZ_COMPLETED" || event.type === "TASK_SUBMITTED";
  return isHandIn && event.taskId ? (event as HandIn) : undefined;
}

/** A draft as it was at some moment, and where it is stored. */
export interface DraftCopy {
  key: string;
  json: string;
}

/** Keeps writes in the browser until the server has answered them, so that a reload loses none. */
export class Outbox {
  readonly #key: string;

  constructor(session: Session) {
    this.#key = storageKey(session, "unsent");
  }

  list(): Write[] {
    return load(this.#key) ?? [];
  }

  add(write: Write): void {
    save(this.#key, [...this.list(), write]);
  }

  remove(write: Write): void {
    const others = this.list().filter((other) => other.body.id !== write.body.id);
    save(this.#key, others.length > 0 ? others : undefined);
  }

  /** Clears the stored draft that a write came from, unless it has changed since. */
  clearDraftOf({ draft }: Write): void {
    if (draft && JSON.stringify(load(draft.key)) === draft.json) save(draft.key, undefined);
  }
}
