import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Problem } from "../../../../client/client.ts";
import type { Event as LearnerEvent, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import type { DraftCopy } from "../../shared/api/outbox.ts";
import { Form } from "../../shared/forms/Form.tsx";
import type { Submission } from "../../shared/forms/useSubmission.ts";
import { goTo } from "../../shared/frame/route.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { useRefreshRecords } from "../queries.ts";
import { aboutAttempt } from "./attempt.ts";
import { entriesOf, isOvertaken, StrandContext } from "./stranded.ts";

interface Props {
  task: Task;
  submission: Submission;
  /** The event that hands the task in. */
  event: LearnerEvent;
  /** The draft to clear once it is handed in. */
  draft?: DraftCopy;
  children?: ComponentChildren;
}

/** The form around a lesson, a quiz or a project, which hands it in or leaves it for later. */
export function HandInForm({ task, submission, event, draft, children }: Props): VNode {
  const api = useApi();
  const strand = useContext(StrandContext);
  const refreshRecords = useRefreshRecords();
  // This is the work as it was when the learner last sent it or left it, after which the form is expected to go.
  const settled = useRef("");
  const work = JSON.stringify(event);

  useOnTakenAway(() => {
    const entries = entriesOf(event, draft);
    const isUnsettled = work !== settled.current && !api.isSending(task.id);
    if (isUnsettled && entries.length > 0) strand(task.id, { entries });
  });

  const handIn = async () => {
    try {
      const { evaluation } = await api.send(aboutAttempt(task, event), { draft });
      if (evaluation) goTo("result", evaluation.id);
      else goTo("now");
    } catch (error) {
      if (!(error instanceof Problem && isOvertaken(error))) throw error;
      // The page has the refusal on show, where it outlasts this form.
      refreshRecords();
    }
    settled.current = work;
  };
  const leave = async () => {
    await api.send(aboutAttempt(task, { type: "TASK_ABANDONED" }));
    settled.current = work;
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

/** Calls back if the component goes while the learner stays on its screen. */
function useOnTakenAway(callback: () => void): void {
  const api = useApi();
  const latest = useRef(callback);
  latest.current = callback;
  useEffect(() => {
    const address = location.hash;
    return () => {
      if (location.hash === address && api.isSignedIn) latest.current();
    };
  }, []);
}
