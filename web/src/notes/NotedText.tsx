import { t } from "i18next";
import { type ComponentChild, Fragment, type VNode } from "preact";
import type { Note } from "../../../client/schema.ts";
import layout from "../shared/ui/layout.module.css";
import { highlight } from "../shared/work/highlight.tsx";
import { NoteInPlace, QuotedNote } from "./NoteCard.tsx";
import styles from "./notes.module.css";
import { cutAtNotes, pin, type Stretch } from "./pin.ts";

/** A longer stretch with no note would keep a reader on a phone from the next one. */
const UNFOLDED_CHARACTERS_MAX = 1200;

interface Props {
  text: string;
  notes: Note[];
  /** The passages that a marker gave as evidence. */
  quotes?: string[];
  /** It is a file or a page's source, and not prose. */
  isCode?: boolean;
  /** Folds away the long stretches that have no note. */
  brief?: boolean;
}

/** A learner's text, with each note below the line that holds its passage. */
export function NotedText({ text, notes, quotes = [], isCode, brief }: Props): VNode {
  const { pinned, loose } = pin(text, notes);
  const Lines = isCode ? "pre" : "p";
  return (
    <div class={layout.tightStack} data-work>
      {cutAtNotes(text, pinned).map((stretch) => {
        const lines = <Lines class={styles.text}>{drawStretch(text, stretch, quotes)}</Lines>;
        const isFolded = brief && stretch.notes.length === 0 && stretch.end - stretch.start > UNFOLDED_CHARACTERS_MAX;
        return isFolded ? (
          <details key={stretch.start}>
            <summary>{t("notes.unnoted")}</summary>
            {lines}
          </details>
        ) : (
          <Fragment key={stretch.start}>
            {lines}
            {stretch.notes.map((note) => (
              <NoteInPlace key={note.number} note={note} />
            ))}
          </Fragment>
        );
      })}
      <LooseNotes notes={loose} />
    </div>
  );
}

/** The notes whose passages are not on show, as when they quote what a web page looks like and not its source. */
export function LooseNotes({ notes }: { notes: Note[] }): VNode {
  return (
    <>
      {notes.map((note, index) => (
        <QuotedNote key={index} note={note} />
      ))}
    </>
  );
}

/** Passages may overlap, so the text is cut wherever one starts or ends. */
function drawStretch(text: string, { start, end, notes }: Stretch, quotes: string[]): ComponentChild[] {
  const edges = new Set([end, ...notes.flatMap((note) => [note.start, note.end])]);
  const cuts = [...edges].filter((edge) => edge > start).sort((a, b) => a - b);
  return cuts.map((to, index) => {
    const from = cuts[index - 1] ?? start;
    const words = text.slice(from, to);
    if (!notes.some((note) => note.start <= from && to <= note.end)) return highlight(words, quotes);
    const numbers = notes.filter((note) => note.end === to).map((note) => note.number);
    return (
      <Fragment key={from}>
        <mark class={styles.passage}>{words}</mark>
        {numbers.length > 0 && <sup class={styles.number}>{numbers.join(", ")}</sup>}
      </Fragment>
    );
  });
}
