import { t } from "i18next";
import type { VNode } from "preact";
import type { Test, TestResult } from "../../../client/schema.ts";
import { joinFacts } from "../shared/language/format.ts";
import { Badge } from "../shared/ui/Badge.tsx";
import layout from "../shared/ui/layout.module.css";
import styles from "./code.module.css";
import { Printed } from "./Printed.tsx";

interface Row {
  /** A learner is not shown a hidden test, but only its result. */
  test?: Test;
  result?: TestResult;
}

interface Props {
  tests: Test[];
  /** Without them, the tests are shown as examples of what the program should do. */
  results?: TestResult[];
  /** An error that is on show already, so that no test need unfold to repeat it. */
  shownError?: string | null;
}

/** Returns the line at which a program failed the first test that it did not pass, if that was by an error. */
export function failingLineOf(results: TestResult[]): number | undefined {
  return results.find(({ passed }) => !passed)?.line;
}

/** Tests, each on a line that unfolds to what it expects beside what it got. */
export function TestList({ tests, results = [], shownError }: Props): VNode | null {
  const rows = pair(tests, results);
  if (rows.length === 0) return null;
  const firstFailed = results.find(({ passed }) => !passed);
  const isUnfolded = ({ result }: Row, index: number) => {
    if (!result) return results.length === 0 && index === 0;
    return result === firstFailed && !(result.error && result.error === shownError);
  };
  return (
    <ol class={styles.tests} aria-label={t("code.tests")}>
      {rows.map((row, index) => (
        <li key={index}>
          <TestRow {...row} number={index + 1} isUnfolded={isUnfolded(row, index)} />
        </li>
      ))}
    </ol>
  );
}

/** Both lists are in the author's order. Results may stop early, and may have hidden tests that the other list lacks. */
function pair(tests: Test[], results: TestResult[]): Row[] {
  const left = [...tests];
  const ran = results.map((result) => ({ result, test: left[0] && left[0].id === result.id ? left.shift() : undefined }));
  return [...ran, ...left.map((test) => ({ test }))];
}

function TestRow({ test, result, number, isUnfolded }: Row & { number: number; isUnfolded: boolean }): VNode {
  // Advice names a test by its id.
  const id = test?.id !== String(number) && test?.id;
  const name = joinFacts(t("code.test", { number }), id, (result?.hidden || test?.hidden) && t("code.hidden"));
  const heading = (
    <>
      {name} {result && <Result result={result} />}
    </>
  );
  if (!test) return <p class={styles.bare}>{heading}</p>;
  const expected = result?.expected ?? test.stdout;
  // A test that passed got what it expected, even if that was not kept.
  const got = result?.got ?? (result?.passed ? expected : undefined);
  // The error of a failed assertion would only quote the test again.
  const error = result?.outcome === "wrong_value" ? undefined : result?.error;
  return (
    <details open={isUnfolded}>
      <summary>{heading}</summary>
      <div class={layout.tightStack}>
        {test.stdin && <Printed label={t("code.input")} text={test.stdin} />}
        {test.code && <Printed label={t("code.check")} text={test.code} />}
        {result?.call && test.code?.trim().includes("\n") && <Printed label={t("code.call")} text={result.call} />}
        {expected !== undefined && (
          <div class={styles.beside}>
            <Printed label={t("code.expected")} text={expected} />
            {got !== undefined && <Printed label={t("code.got")} text={got} />}
          </div>
        )}
        {result?.stdout && <Printed label={t("code.output")} text={result.stdout} />}
        {error && <Printed label={t("code.error")} text={error} isError />}
      </div>
    </details>
  );
}

function Result({ result: { passed, outcome } }: { result: TestResult }): VNode {
  if (passed) return <Badge tone="good">{t("outcome.PASS")}</Badge>;
  if (outcome === "skipped") return <Badge>{t("code.notRun")}</Badge>;
  return <Badge tone="warn">{t("work.wrong")}</Badge>;
}
