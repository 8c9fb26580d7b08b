import { t } from "i18next";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mark, Note } from "../../../../client/schema.ts";
import { findQuote } from "../../notes/pin.ts";
import { Field } from "../../shared/forms/Field.tsx";
import type { Submission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import styles from "./NotesEditor.module.css";
import { notePath, storedNotes } from "./notes.ts";

interface Props {
  mark: Mark;
  /** The text that the notes are pinned to. */
  work: string;
  /** It is undefined until the mentor opens the notes. */
  edited: Note[] | undefined;
  onChange(notes: Note[]): void;
  /** Returns the selected passage. Without it, the work has no room for another note. */
  takePassage?(): string;
  errorAt: Submission["errorAt"];
}

/** Lets a mentor add, change and remove the notes of one mark. They are saved with the marks. */
export function NotesEditor({ mark, work, edited, onChange, takePassage, errorAt }: Props): VNode {
  const notes = edited ?? storedNotes(mark);
  const editor = useRef<HTMLDivElement>(null);
  // The button that is pressed may go, so each press names the control that gets the focus next.
  const nextFocus = useRef<() => HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    nextFocus.current?.()?.focus();
    nextFocus.current = undefined;
  });
  /** Changes the notes, and then focuses the control at an index, which counts from the end if it is negative. */
  const change = (changed: Note[], selector: string, index: number) => {
    nextFocus.current = () => [...(editor.current?.querySelectorAll<HTMLElement>(selector) ?? [])].at(index);
    onChange(changed);
  };
  const add = () => {
    const passage = takePassage?.() ?? "";
    // A selection in another answer is not for this mark.
    const quote = findQuote(work, passage) ? passage : "";
    // A note has a field for its passage and then one for its text. The focus goes to the first that is empty.
    change([...notes, { quote, text: "" }], "textarea", quote ? -1 : -2);
  };
  const areFolded = !edited && notes.length > 0;

  return (
    <div ref={editor} class={layout.tightStack}>
      {edited?.map((note, index) => (
        <fieldset key={index} class={styles.note} aria-label={t("notes.number", { number: index + 1 })}>
          <Field
            label={t("notes.passage")}
            note={adviceOnQuote(work, note.quote)}
            rows={2}
            value={note.quote}
            onInput={(quote) => onChange(notes.with(index, { ...note, quote }))}
            error={errorAt(notePath(mark, index, "quote"))}
          />
          <Field
            label={t("notes.text")}
            note={t("reader.learner")}
            rows={2}
            value={note.text}
            onInput={(text) => onChange(notes.with(index, { ...note, text }))}
            error={errorAt(notePath(mark, index, "text"))}
          />
          <div>
            <Button quiet onClick={() => change(notes.toSpliced(index, 1), "button", -1)}>
              {t("notes.remove")}
            </Button>
          </div>
        </fieldset>
      ))}
      {areFolded && mark.score === null && <p class={typography.muted}>{t("notes.suggested")}</p>}
      <div class={layout.row}>
        {areFolded && (
          <Button quiet onClick={() => change(notes, "textarea", 1)}>
            {t("notes.edit", { number: notes.length })}
          </Button>
        )}
        {takePassage && (
          <Button quiet onClick={add}>
            {t("notes.add")}
          </Button>
        )}
      </div>
    </div>
  );
}

function adviceOnQuote(work: string, quote: string): string | undefined {
  const place = findQuote(work, quote);
  if (!place) return t("notes.howToPin");
  return place.isRepeated ? t("notes.repeated") : undefined;
}
