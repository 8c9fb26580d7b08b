import { usePath } from "../queries.ts";
import { findTask } from "../tasks/path.ts";

/** Reports whether the tutor will discuss work that was handed in for a task. It discusses an exam only once that is passed. */
export function useMayTalk(taskId: string): boolean {
  const path = usePath().data;
  if (!path) return false;
  const task = findTask(path, taskId);
  return !task?.exam || task.state === "passed";
}
