import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { Note } from "../../../client/schema.ts";
import typography from "../shared/ui/typography.module.css";
import styles from "./notes.module.css";
import type { PinnedNote } from "./pin.ts";

/** A note below the line that holds its passage. A screen reader is told the passage, which the eye finds by its number. */
export function NoteInPlace({ note }: { note: PinnedNote }): VNode {
  return (
    <p class={styles.noteInPlace} role="note" aria-label={t("notes.on", { quote: note.quote })}>
      <span class={styles.label}>{note.number}.</span> <span class={typography.verbatim}>{note.text}</span>
    </p>
  );
}

/** A note that stands apart from the work, and so shows its passage. */
export function QuotedNote({ note, children }: { note: Note; children?: ComponentChildren }): VNode {
  return (
    <div class={styles.note} role="note">
      <p class={styles.text}>
        <mark class={styles.passage}>{note.quote}</mark>
      </p>
      <p class={styles.text}>{note.text}</p>
      {children}
    </div>
  );
}
