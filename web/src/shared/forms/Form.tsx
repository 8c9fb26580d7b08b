import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SubmitButton } from "../ui/Button.tsx";
import layout from "../ui/layout.module.css";
import { Notice } from "../ui/Notice.tsx";
import { describeProblem } from "./problems.ts";
import type { Submission } from "./useSubmission.ts";

interface Props {
  submission: Submission;
  onSubmit(): Promise<unknown>;
  /** The text of the button that submits. */
  action: string;
  /** What to show beside that button. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A form that also submits on Ctrl+Enter, and takes the user to the first field that was refused. */
export function Form({ submission, onSubmit, action, aside, children }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const { problem, busy } = submission;

  useEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [problem]);

  const submit = (event: Event) => {
    event.preventDefault();
    submission.run(onSubmit);
  };
  const submitOnCtrlEnter = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.current?.requestSubmit();
  };

  return (
    <form ref={form} noValidate class={layout.stack} onSubmit={submit} onKeyDown={submitOnCtrlEnter}>
      {children}
      {problem && (
        <Notice tone="bad" announce="alert">
          {problem.errors.length > 0 ? t("fieldError.summary") : describeProblem(problem)}
        </Notice>
      )}
      <div class={layout.row}>
        <SubmitButton busy={busy}>{action}</SubmitButton>
        {aside}
      </div>
    </form>
  );
}
