// What stands in a gap of a text.
import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { SelectOption } from "../forms/Select.tsx";
import { AS_TYPED, WithUnit } from "./AnswerField.tsx";
import type { GapProps } from "./kind.ts";
import styles from "./questions.module.css";

/** A gap grows with what is typed, so that its width says nothing of the key. */
const GAP_CHARACTERS_MIN = 6;

export function TypedGap({ question, answer = "", label, errorId, onInput }: GapProps<string>): VNode {
  return (
    <WithUnit unit={question.unit}>
      <input
        {...AS_TYPED}
        class={styles.gapField}
        size={Math.max(GAP_CHARACTERS_MIN, answer.length)}
        value={answer}
        aria-label={question.unit ? `${label} (${question.unit})` : label}
        aria-invalid={Boolean(errorId)}
        aria-describedby={errorId}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </WithUnit>
  );
}

interface MenuProps extends Pick<GapProps<string>, "label" | "errorId" | "onInput"> {
  options: SelectOption[];
  value: string;
}

export function GapMenu({ options, value, label, errorId, onInput }: MenuProps): VNode {
  return (
    <select
      class={styles.gapField}
      value={value}
      aria-label={label}
      aria-invalid={Boolean(errorId)}
      aria-describedby={errorId}
      onChange={(event) => onInput(event.currentTarget.value)}
    >
      <option value="">{t("question.choose")}</option>
      {options.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A gap that is filled in elsewhere. */
export function Blank({ number, children }: { number: number; children?: ComponentChildren }): VNode {
  return (
    <span class={styles.blank}>
      <span class={styles.partNumber}>({number})</span> {children}
    </span>
  );
}
