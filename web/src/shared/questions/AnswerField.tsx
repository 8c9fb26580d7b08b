import { t } from "i18next";
import type { ComponentChildren, Ref, VNode } from "preact";
import { useId } from "preact/hooks";
import { ErrorText } from "../forms/ErrorText.tsx";
import { Labelled } from "../forms/Labelled.tsx";
import styles from "./questions.module.css";

/** Keeps a phone from "correcting" an answer. It leaves the full keyboard, since a number pad has no minus, slash or letter. */
export const AS_TYPED = { autoComplete: "off", autoCapitalize: "off", autocorrect: "off", spellcheck: false } as const;

interface Props {
  value: string;
  onInput(value: string): void;
  error: string | undefined;
  unit?: string;
  inputRef?: Ref<HTMLInputElement>;
  /** What to know about the answer, which stands below the field. */
  children?: ComponentChildren;
}

/** The field for a number or an expression. */
export function AnswerField({ value, onInput, error, unit, inputRef, children }: Props): VNode {
  const id = useId();
  return (
    <Labelled id={id} label={t("question.answer")}>
      <WithUnit unit={unit} unitId={`${id}-unit`} wide>
        <input
          {...AS_TYPED}
          ref={inputRef}
          id={id}
          value={value}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-error ${id}-unit ${id}-note`}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </WithUnit>
      {children && <div id={`${id}-note`}>{children}</div>}
      <ErrorText id={`${id}-error`} error={error} />
    </Labelled>
  );
}

interface UnitProps {
  unit: string | undefined;
  unitId?: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** Puts a unit beside a number, on the side where it is written. */
export function WithUnit({ unit, unitId, wide, children }: UnitProps): VNode {
  const leads = /^[$£¥₹]$/.test(unit ?? "");
  const sign = unit && <span id={unitId}>{unit}</span>;
  return (
    <span class={wide ? styles.wideMeasure : styles.measure}>
      {leads && sign}
      {children}
      {!leads && sign}
    </span>
  );
}
