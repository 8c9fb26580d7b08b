import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../../../client/client.ts";
import type { Event as LearnerEvent, Task } from "../../../../client/schema.ts";
import { useApi, useOnAnswer, useRedrawOn } from "../../shared/api/context.ts";
import { type DraftCopy, handInOf } from "../../shared/api/outbox.ts";
import { Form } from "../../shared/forms/Form.tsx";
import type { Submission } from "../../shared/forms/useSubmission.ts";
import { goTo } from "../../shared/frame/route.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { Dialog } from "../../shared/ui/Dialog.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useRefreshRecords } from "../queries.ts";
import { aboutAttempt } from "./attempt.ts";
import { goOnAtEnter } from "./nextField.ts";
import { FormsContext, isOvertaken } from "./stranded.ts";

interface Props {
  task: Task;
  submission: Submission;
  /** The event that hands the task in. */
  event: LearnerEvent;
  /** The draft to clear once it is handed in. */
  draft?: DraftCopy;
  /** Why the learner may not mean to hand it in as it is. They are then asked first. */
  doubt?: string;
  children?: ComponentChildren;
}

/** The form around a lesson, a quiz or a project, which hands it in or leaves it for later. */
export function HandInForm({ task, submission, event, draft, doubt, children }: Props): VNode {
  const api = useApi();
  const refreshRecords = useRefreshRecords();
  const [asking, setAsking] = useState(false);
  const [cameBack, setCameBack] = useState(false);
  const hasLeft = useStrandIfTakenAway(task);

  // The outbox says this, since the hand-in may be from before a reload.
  useRedrawOn(api, "sending", "write", "connection");
  const isLocked = api.isHandingIn(task.id);
  useOnAnswer(({ write, problem }) => {
    if (!problem || handInOf(write)?.taskId !== task.id) return;
    // The page has such a refusal on show, where it outlasts this form.
    if (isOvertaken(problem)) refreshRecords();
    else submission.run(() => Promise.reject(problem));
  });

  const handIn = async () => {
    setAsking(false);
    try {
      await api.send(aboutAttempt(task, event), { draft, questions: task.questions });
    } catch (error) {
      if (!(error instanceof Problem && isOvertaken(error))) throw error;
    }
  };
  const submit = async () => {
    if (isLocked) return;
    if (doubt) setAsking(true);
    else await handIn();
  };
  const leave = async () => {
    if (isLocked) return;
    const { currentTaskId } = await api.send(aboutAttempt(task, { type: "TASK_ABANDONED" }));
    hasLeft.current = currentTaskId !== task.id;
    setCameBack(!hasLeft.current);
    if (hasLeft.current) goTo("now");
  };

  const action = task.type === "lesson" ? t("task.doneReading") : t("task.handIn");
  const leaveButton = (
    <Button quiet busy={isLocked} onClick={() => submission.run(leave)}>
      {t("task.later")}
    </Button>
  );
  return (
    <>
      <Form
        submission={{ ...submission, busy: submission.busy || isLocked }}
        onSubmit={submit}
        action={action}
        aside={leaveButton}
      >
        <fieldset role="none" class={layout.stack} disabled={isLocked} onKeyDown={goOnAtEnter}>
          {children}
        </fieldset>
        {isLocked && api.connection === "resending" && <p class={typography.muted}>{t("task.sending")}</p>}
        {!isLocked && api.drafts.failed.has(task.id) && <p class={typography.muted}>{t("draft.localOnly")}</p>}
        {cameBack && <Notice announce="status">{t("task.nothingElse")}</Notice>}
      </Form>
      {asking && (
        <Dialog title={t("task.askFirst")} onClose={() => setAsking(false)}>
          <p>{doubt}</p>
          <div class={layout.row}>
            <Button onClick={() => setAsking(false)}>{t("task.goBack")}</Button>
            <Button primary onClick={() => submission.run(handIn)}>
              {t("task.anyway")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Strands the work if its form goes while the learner stays on the screen. It returns a flag to set if they chose to leave. */
function useStrandIfTakenAway(task: Task): { current: boolean } {
  const api = useApi();
  const forms = useContext(FormsContext);
  const hasLeft = useRef(false);
  const latest = useRef(task);
  latest.current = task;
  useLayoutEffect(() => {
    const address = location.hash;
    forms.onShow.add(task.id);
    return () => {
      forms.onShow.delete(task.id);
      const isTakenAway = location.hash === address && api.isSignedIn && !hasLeft.current && !api.isSending(task.id);
      if (isTakenAway) forms.leave(api.drafts.of(latest.current));
    };
  }, []);
  return hasLeft;
}
