import { t } from "i18next";
import type { VNode } from "preact";
import type { Task } from "../../../../client/schema.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import { usePath } from "../queries.ts";
import { findTask } from "../tasks/path.ts";
import { WhyClosed } from "../tasks/WhyClosed.tsx";

/** Says why a task cannot be handed in. The path knows what opens it, and until that has come the code must do. */
export function BlockedNotice({ taskId, code }: { taskId: string; code: NonNullable<Task["blocked"]> }): VNode {
  const path = usePath().data;
  const task = path && findTask(path, taskId);
  return <Notice tone="warn">{path && task?.why ? <WhyClosed path={path} task={task} /> : t(`refusal.${code}`)}</Notice>;
}
