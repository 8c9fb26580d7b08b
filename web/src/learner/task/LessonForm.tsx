import type { VNode } from "preact";
import type { Task } from "../../../../client/schema.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { HandInForm } from "./HandInForm.tsx";

export function LessonForm({ task }: { task: Task }): VNode {
  const submission = useSubmission();
  return <HandInForm task={task} submission={submission} event={{ type: "TASK_SUBMITTED" }} />;
}
