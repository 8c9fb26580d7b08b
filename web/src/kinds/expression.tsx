// The learner types an expression, an equation or an inequality, and sees how the server reads it.

import { t } from "i18next";
import type { RefObject, VNode } from "preact";
import { useContext, useRef } from "preact/hooks";
import { Formula } from "../shared/markdown/Formula.tsx";
import { AnswerField } from "../shared/questions/AnswerField.tsx";
import { TypedText } from "../shared/questions/displays.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import { LocaleContext, useReading } from "../shared/questions/useReading.ts";
import typography from "../shared/ui/typography.module.css";
import { KeyRow } from "./KeyRow.tsx";
import styles from "./kinds.module.css";

const KEYS = [
  { name: "plus", shows: "+" },
  { name: "minus", shows: "−", types: "-" },
  { name: "times", shows: "×", types: "*" },
  { name: "over", shows: "/" },
  { name: "power", shows: "^" },
  { name: "open", shows: "(" },
  { name: "close", shows: ")" },
  { name: "root", shows: "√", types: "√(" },
  { name: "pi", shows: "π" },
  { name: "equals", shows: "=" },
  { name: "less", shows: "<" },
  { name: "greater", shows: ">" },
  { name: "atMost", shows: "≤" },
  { name: "atLeast", shows: "≥" },
] as const;

function Input({ question, answer = "", error, onInput }: InputProps<string>): VNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      {question.form && <p class={typography.muted}>{t(`form.${question.form}`)}</p>}
      <AnswerField inputRef={field} value={answer} onInput={onInput} error={error}>
        <ReadAs typed={answer} isRefused={Boolean(error)} />
      </AnswerField>
      <Keys field={field} onInput={onInput} />
    </>
  );
}

/** With no connection it says nothing, since the answer can be typed and kept all the same. */
function ReadAs({ typed, isRefused }: { typed: string; isRefused: boolean }): VNode {
  const { latex, problem, isStale } = useReading(typed);
  return (
    <p class={styles.reading} role="status">
      {!typed.trim() && <span class={typography.muted}>{t("expression.how")}</span>}
      {latex && (
        <>
          <span class={styles.readAs}>{t("expression.readAs")}</span>{" "}
          <span class={isStale ? styles.stale : undefined}>
            <Formula large tex={latex} source={typed} />
          </span>
        </>
      )}
      {problem && !isRefused && <span class={typography.muted}>{problem}</span>}
    </p>
  );
}

function Keys({ field, onInput }: { field: RefObject<HTMLInputElement | null>; onInput(answer: string): void }): VNode {
  const type = (text: string) => {
    const input = field.current;
    if (!input) return;
    input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.focus();
    onInput(input.value);
  };
  const keys = KEYS.map((key) => ({
    shows: key.shows,
    label: t(`sign.${key.name}`),
    press: () => type("types" in key ? key.types : key.shows),
  }));
  return <KeyRow label={t("expression.keys")} keys={keys} />;
}

function Display({ question, answer }: DisplayProps): VNode {
  const typed = String(answer);
  const { latex, isStale } = useReading(typed);
  // Without the learner's locale, there is no telling what their comma meant.
  const isInDoubt = useContext(LocaleContext) === undefined && /\d,\d/.test(typed);
  if (!latex || isStale || isInDoubt) return <TypedText question={question} answer={answer} />;
  return <Formula large tex={latex} source={typed} />;
}

export default { Input, Display } satisfies Kind<string>;
