import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Labelled } from "../shared/forms/Labelled.tsx";
import { describeProblem } from "../shared/forms/problems.ts";
import { AS_TYPED } from "../shared/questions/AnswerField.tsx";
import { AskingTask } from "../shared/questions/asked.ts";
import { Button } from "../shared/ui/Button.tsx";
import layout from "../shared/ui/layout.module.css";
import { Markdown } from "../shared/ui/Markdown.tsx";
import { Notice } from "../shared/ui/Notice.tsx";
import typography from "../shared/ui/typography.module.css";
import { CodeEditor, type CodeLanguage } from "./CodeEditor.tsx";
import styles from "./code.module.css";
import { Printed } from "./Printed.tsx";
import { failingLineOf, TestList } from "./TestList.tsx";
import { type Suite, type Trial, useTrial } from "./useTrial.ts";

/** A program that has none of these words reads no input, so it needs no box for any. */
const READS_INPUT = /input|stdin|readline|readFileSync|prompt/;

interface Props {
  label: string;
  language: CodeLanguage;
  suites: Suite[];
  value: string;
  error: string | undefined;
  onInput(value: string): void;
  /** What to show beside the button that runs the program. */
  children?: ComponentChildren;
}

/** An editor, with all that a learner needs to try their program: its input, its output and its tests. */
export function Workbench({ label, language, suites, value, error, onInput, children }: Props): VNode {
  const isExam = Boolean(useContext(AskingTask)?.exam);
  const tests = suites.flatMap((suite) => suite.tests ?? []);
  const hiddenTests = suites.reduce((sum, suite) => sum + (suite.hiddenTests ?? 0), 0);
  // A beginner's first run would otherwise fail for want of input.
  const example = tests.find((test) => test.stdin)?.stdin;
  const [stdin, setStdin] = useState(example ?? "");
  const { trial, busy, problem, run } = useTrial(suites);
  const isStale = trial !== undefined && trial.code !== value;

  const runOnCtrlEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    // The form around it would hand the work in.
    event.stopPropagation();
    event.preventDefault();
    run(value, stdin);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields in it
    <div class={layout.tightStack} onKeyDown={runOnCtrlEnter}>
      <CodeEditor
        label={label}
        language={language}
        value={value}
        error={error}
        failingLine={trial && !isStale ? (failingLineOf(trial.tests) ?? trial.line) : undefined}
        onInput={onInput}
      />
      {(example || READS_INPUT.test(value)) && <InputField value={stdin} onInput={setStdin} />}
      <div class={layout.row}>
        <Button busy={busy} shortcut="Control+Enter" onClick={() => run(value, stdin)}>
          <span aria-hidden="true">▸ </span>
          {t("code.run")}
        </Button>
        {children}
      </div>
      <ErrorText
        error={problem && (problem.errors.length > 0 ? t("fieldError.tooMuch") : describeProblem(problem))}
        announce="alert"
      />
      <div role="status" class={layout.tightStack}>
        {busy ? <p class={typography.muted}>{t("code.running")}</p> : trial && <Verdict trial={trial} />}
      </div>
      {isStale && <p class={typography.muted}>{t("code.changed")}</p>}
      {trial && <Output trial={trial} />}
      <TestList tests={tests} results={trial?.tests} shownError={trial?.error} />
      {hiddenTests > 0 && <p class={typography.muted}>{t("code.hiddenTests", { count: hiddenTests })}</p>}
      {isExam && <p class={typography.muted}>{t("code.inExam")}</p>}
    </div>
  );
}

function InputField({ value, onInput }: { value: string; onInput(value: string): void }): VNode {
  const id = useId();
  return (
    <Labelled id={id} label={t("code.input")}>
      <textarea
        {...AS_TYPED}
        id={id}
        class={styles.typed}
        rows={2}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Labelled>
  );
}

/** How many tests passed, and the advice on the first thing that went wrong. */
function Verdict({ trial: { tests, advice, error } }: { trial: Trial }): VNode {
  const passed = tests.filter((test) => test.passed).length;
  const hasFault = passed < tests.length || error !== null;
  const ending = error === null ? t("code.ended") : t("code.stopped");
  return (
    <Notice tone={hasFault ? "warn" : "neutral"}>
      <strong>{tests.length > 0 ? t("code.passedOf", { passed, total: tests.length }) : ending}</strong>
      {advice && <Markdown text={advice} />}
    </Notice>
  );
}

/** A program that only defines functions prints nothing, and that is no news. */
function Output({ trial: { stdout, error, tests, advice } }: { trial: Trial }): VNode {
  return (
    <>
      {(stdout || (!error && tests.length === 0)) && <Printed label={t("code.output")} text={stdout} />}
      {/* The advice on a limit is its error, word for word. */}
      {error && !advice?.includes(error) && <Printed label={t("code.error")} text={error} isError />}
    </>
  );
}
