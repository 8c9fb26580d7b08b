import { useEffect } from "preact/hooks";
import type { Event as LearnerEvent, Task } from "../../../../client/schema.ts";
import { useApi, useRedrawOn } from "../../shared/api/context.ts";
import type { Fields } from "../../shared/api/merge.ts";
import type { Occasion } from "../help/useAsk.ts";

/** Names the attempt and the course's version, so that the server refuses a tab that has gone stale. */
export function occasionOf({ id, attempt, courseVersion }: Task): Occasion {
  return { taskId: id, attempt, courseVersion };
}

export function aboutAttempt(task: Task, event: LearnerEvent): LearnerEvent {
  return { ...event, ...occasionOf(task) };
}

interface AttemptDraft<Value> {
  fields: Fields<Value>;
  /** What was written here, in fields that another device changed first. */
  displaced: Fields<Value>;
  edit(changes: Fields<Value>): void;
}

/** The learner's work on an attempt so far, on this device and on their others. */
export function useAttemptDraft<Value>(task: Task): AttemptDraft<Value> {
  const { drafts } = useApi();
  useRedrawOn(drafts, "change");
  // A learner who leaves the task may be on their way to another device.
  useEffect(() => () => drafts.saveSoon(0), [drafts]);
  const { fields, displaced } = drafts.of(task);
  return {
    fields: fields as Fields<Value>,
    displaced: displaced as Fields<Value>,
    edit: (changes) => drafts.edit(task, changes),
  };
}
