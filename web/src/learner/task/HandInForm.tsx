import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { Event as LearnerEvent, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Form } from "../../shared/forms/Form.tsx";
import type { Submission } from "../../shared/forms/useSubmission.ts";
import { goTo } from "../../shared/frame/route.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { aboutAttempt } from "./attempt.ts";

interface Props {
  task: Task;
  submission: Submission;
  /** The event that hands the task in. */
  event: LearnerEvent;
  onHandedIn?(): void;
  children?: ComponentChildren;
}

/** The form around a lesson, a quiz or a project, which hands it in or leaves it for later. */
export function HandInForm({ task, submission, event, onHandedIn, children }: Props): VNode {
  const api = useApi();
  const handIn = async () => {
    const { evaluation } = await api.send(aboutAttempt(task, event));
    onHandedIn?.();
    if (evaluation) goTo("result", evaluation.id);
    else goTo("now");
  };
  const leave = async () => {
    await api.send(aboutAttempt(task, { type: "TASK_ABANDONED" }));
    goTo("now");
  };
  const action = task.type === "lesson" ? t("task.doneReading") : t("task.handIn");
  const leaveButton = (
    <Button quiet onClick={() => submission.run(leave)}>
      {t("task.later")}
    </Button>
  );
  return (
    <Form submission={submission} onSubmit={handIn} action={action} aside={leaveButton}>
      {children}
    </Form>
  );
}
