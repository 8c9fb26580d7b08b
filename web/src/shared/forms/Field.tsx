import type { VNode } from "preact";
import { useId } from "preact/hooks";
import typography from "../ui/typography.module.css";
import { ErrorText } from "./ErrorText.tsx";
import { Labelled } from "./Labelled.tsx";

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
  error?: string;
  /** What to know before typing, such as who will read it. */
  note?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  /** Picks the keyboard of a phone, or the calendar. */
  kind?: "url" | "email" | "decimal" | "date" | "time";
  /** The id of a datalist of suggestions. */
  list?: string;
}

/** A labelled place to type, with its error below it. */
export function Field({ label, value, onInput, error, note, rows, kind, list }: Props): VNode {
  const id = useId();
  const errorId = `${id}-error`;
  const noteId = `${id}-note`;
  const common = {
    id,
    value,
    "aria-invalid": Boolean(error),
    "aria-describedby": error ? errorId : note && noteId,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  const control = () => {
    if (rows) return <textarea {...common} rows={rows} />;
    if (kind === "date") return <input {...common} type="date" />;
    if (kind === "time") return <input {...common} type="datetime-local" />;
    return <input {...common} inputMode={kind} list={list} autoComplete="off" autoCapitalize="off" />;
  };
  return (
    <Labelled id={id} label={label}>
      {control()}
      {note && (
        <p id={noteId} class={typography.muted}>
          {note}
        </p>
      )}
      <ErrorText id={errorId} error={error} />
    </Labelled>
  );
}
