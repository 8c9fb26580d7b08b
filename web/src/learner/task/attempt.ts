import { useRef } from "preact/hooks";
import type { Event as LearnerEvent, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { type Draft, useDraft } from "../../shared/session/useDraft.ts";
import type { Occasion } from "../help/useAsk.ts";

/** How often typing tells the agent that the learner is at work. */
const WORK_SAVED_EVERY_MS = 5 * 60_000;

/** Names the attempt and the course's version, so that the server refuses a tab that has gone stale. */
export function occasionOf({ id, attempt, courseVersion }: Task): Occasion {
  return { taskId: id, attempt, courseVersion };
}

export function aboutAttempt(task: Task, event: LearnerEvent): LearnerEvent {
  return { ...event, ...occasionOf(task) };
}

/** The learner's work on a task so far. A project's draft outlives its attempt, so that it can be revised. */
export function useAttemptDraft<Value>(task: Task, empty: Value): Draft<Value> {
  const api = useApi();
  const name = task.type === "project" ? task.id : `${task.id}/${task.attempt}`;
  const [draft, setDraft, copy] = useDraft(name, empty);
  const reportedAt = useRef(0);

  const reportWork = () => {
    if (Date.now() - reportedAt.current <= WORK_SAVED_EVERY_MS) return;
    reportedAt.current = Date.now();
    // Nothing depends on this event, so it is sent once and a failure is dropped.
    api.call("post", "/learners/{learner}/events", {}, aboutAttempt(task, { type: "WORK_SAVED" })).catch(() => {});
  };
  const change = (value: Value | undefined) => {
    setDraft(value);
    if (value !== undefined) reportWork();
  };
  return [draft, change, copy];
}
