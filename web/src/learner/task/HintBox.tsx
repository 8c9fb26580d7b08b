import { t } from "i18next";
import type { VNode } from "preact";
import type { Hints, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { aboutAttempt } from "./attempt.ts";

interface Props {
  task: Task;
  hints: Hints | undefined;
  /** The question that the hints are for, if they are not for the whole task. */
  questionId?: string;
}

/** The hints that were given so far, and a button for the next. */
export function HintBox({ task, hints, questionId }: Props): VNode | null {
  const api = useApi();
  const { run, busy, problem } = useSubmission();
  if (!hints) return null;
  const requestHint = () => api.send(aboutAttempt(task, { type: "HINT_REQUESTED", data: { questionId } }));
  return (
    <div class={layout.tightStack} aria-live="polite">
      {hints.shown?.map((text) => (
        <Notice key={text} tone="warn">
          <Markdown text={text} />
        </Notice>
      ))}
      {hints.left > 0 && (
        <div>
          <Button quiet busy={busy} onClick={() => run(requestHint)}>
            {t("task.getHint")}
          </Button>
        </div>
      )}
      <ErrorText error={problem && describeProblem(problem)} />
    </div>
  );
}
