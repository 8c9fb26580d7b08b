import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { Course } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { malformedField } from "../../shared/forms/problems.ts";
import { Select } from "../../shared/forms/Select.tsx";
import { useFields } from "../../shared/forms/useFields.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { taskTitle } from "./tasks.ts";
import { today } from "./time.ts";

export interface Extension {
  taskId: string;
  /** A day, which ends by each learner's own clock. */
  due: string;
}

interface Props {
  course: Course;
  onExtend(extension: Extension): Promise<void>;
  /** Draws what is known of the chosen task's present deadline. */
  present(taskId: string): ComponentChildren;
  children?: ComponentChildren;
}

/** Asks for a task and its new deadline. The children say whose it is. */
export function DeadlineForm({ course, onExtend, present, children }: Props): VNode {
  const submission = useSubmission();
  const tasks = course.tasks?.filter(({ due }) => due) ?? [];
  const { values, bind } = useFields({ taskId: tasks[0]?.id ?? "", due: "" });
  if (tasks.length === 0) return <Empty>{t("deadline.none")}</Empty>;

  const extend = async () => {
    if (values.due < today()) throw malformedField("data.due", t("deadline.notPast"));
    await onExtend(values);
  };
  return (
    <Form submission={submission} onSubmit={extend} action={t("deadline.extend")}>
      {children}
      <Select label={t("ticket.task")} {...bind("taskId")} options={tasks.map(({ id }) => [id, taskTitle(course, id)])} />
      {present(values.taskId)}
      <Field
        label={t("deadline.day")}
        note={t("deadline.endOfDay")}
        kind="date"
        {...bind("due")}
        error={submission.errorAt("data.due")}
      />
    </Form>
  );
}
