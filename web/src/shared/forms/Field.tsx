import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { ErrorText } from "./ErrorText.tsx";
import { Labelled } from "./Labelled.tsx";

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
  error?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  /** Picks the keyboard of a phone, or the calendar. */
  kind?: "url" | "date" | "decimal";
  /** The id of a datalist of suggestions. */
  list?: string;
}

/** A labelled place to type, with its error below it. */
export function Field({ label, value, onInput, error, rows, kind, list }: Props): VNode {
  const id = useId();
  const errorId = `${id}-error`;
  const common = {
    id,
    value,
    "aria-invalid": Boolean(error),
    "aria-describedby": error && errorId,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  const control = () => {
    if (rows) return <textarea {...common} rows={rows} />;
    if (kind === "date") return <input {...common} type="date" />;
    return <input {...common} inputMode={kind} list={list} autoComplete="off" autoCapitalize="off" />;
  };
  return (
    <Labelled id={id} label={label}>
      {control()}
      <ErrorText id={errorId} error={error} />
    </Labelled>
  );
}
