import type { VNode } from "preact";
import type { Task } from "../../../../client/schema.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Talk } from "../talk/Talk.tsx";
import { HandInForm } from "./HandInForm.tsx";

export function LessonForm({ task }: { task: Task }): VNode {
  const submission = useSubmission();
  // Each reading of a lesson is an attempt, and one dialogue runs through them all.
  return (
    <HandInForm task={task} submission={submission} event={{ type: "TASK_SUBMITTED" }}>
      <Talk about="lesson" topic={{ taskId: task.id }} />
    </HandInForm>
  );
}
