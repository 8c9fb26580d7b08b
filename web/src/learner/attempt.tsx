// What the forms of lessons, quizzes and projects share.
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Hints, Task } from "../../../client/schema.ts";
import type { LearnerEvent } from "../shared/api.ts";
import { explain, Form } from "../shared/forms.tsx";
import { href, type Submission, useApi, useDraft, useSubmission } from "../shared/hooks.ts";
import { Markdown } from "../shared/Markdown.tsx";
import { t } from "./words.ts";

/** How often typing tells the agent that the learner is at work. */
const WORK_SAVED_EVERY_MS = 5 * 60_000;

/** Naming the attempt and the version has the server refuse a tab that has gone stale. */
function about(task: Task, event: LearnerEvent): LearnerEvent {
  return { ...event, taskId: task.id, attempt: task.attempt, courseVersion: task.courseVersion };
}

/** A draft that survives a reload. A project's outlives its attempt, to be revised. */
export function useWork<Draft>(task: Task, empty: Draft): [Draft, (draft: Draft | undefined) => void] {
  const api = useApi();
  const [draft, setDraft] = useDraft(task.type === "project" ? task.id : `${task.id}/${task.attempt}`, empty);
  const toldAt = useRef(0);
  return [
    draft,
    (next) => {
      setDraft(next);
      if (next && Date.now() - toldAt.current > WORK_SAVED_EVERY_MS) {
        toldAt.current = Date.now();
        // Nothing hangs on it.
        api.call("post", "/learners/{learner}/events", {}, about(task, { type: "WORK_SAVED" })).catch(() => {});
      }
    },
  ];
}

interface HandInProps {
  task: Task;
  submission: Submission;
  event: LearnerEvent;
  onDone?(): void;
  children?: ComponentChildren;
}

export function HandIn({ task, submission, event, onDone, children }: HandInProps): VNode {
  const api = useApi();
  const handIn = async () => {
    const { evaluation } = await api.send(about(task, event));
    onDone?.();
    location.hash = evaluation ? href("result", evaluation.id) : href("now");
  };
  const leave = async () => {
    await api.send(about(task, { type: "TASK_ABANDONED" }));
    location.hash = href("now");
  };
  return (
    <Form
      submission={submission}
      onSubmit={handIn}
      action={t(task.type === "lesson" ? "doneReading" : "handIn")}
      aside={
        <button type="button" class="quiet" onClick={() => submission.run(leave)}>
          {t("later")}
        </button>
      }
    >
      {children}
    </Form>
  );
}

export function LessonForm({ task }: { task: Task }): VNode {
  return <HandIn task={task} submission={useSubmission()} event={{ type: "TASK_SUBMITTED" }} />;
}

export function HintBox({ task, hints, questionId }: { task: Task; hints?: Hints; questionId?: string }): VNode | null {
  const api = useApi();
  const { run, busy, problem } = useSubmission();
  if (!hints) return null;
  return (
    <div class="stack tight" aria-live="polite">
      {hints.shown?.map((text) => (
        <div key={text} class="notice warn">
          <Markdown text={text} />
        </div>
      ))}
      {hints.left > 0 && (
        <div>
          <button
            type="button"
            class="quiet"
            aria-disabled={busy}
            onClick={() => run(() => api.send(about(task, { type: "HINT_REQUESTED", data: { questionId } })))}
          >
            {t("getHint")}
          </button>
        </div>
      )}
      {problem && <p class="error">{explain(problem)}</p>}
    </div>
  );
}
