// The notes that a mentor is writing on a piece of work, and what of them is sent with the marks.

import { t } from "i18next";
import type { Mark, Note } from "../../../../client/schema.ts";
import { findQuote } from "../../notes/pin.ts";
import { malformedField } from "../../shared/forms/problems.ts";
import { byId } from "../../shared/questions/byId.ts";

// These are the API's limits.
export const NOTES_MAX = 100;
export const QUOTE_CHARACTERS_MAX = 200;
const TEXT_CHARACTERS_MAX = 400;

/** The notes as they are being edited, by the id of their mark. A mark whose notes were not opened has no entry. */
export type EditedNotes = Record<string, Note[] | undefined>;

/** Returns the notes that a mark has, or that are suggested while it waits. */
export function storedNotes({ score, notes, suggested }: Mark): Note[] {
  return (score === null ? suggested?.notes : notes) ?? [];
}

/** Returns a mark's notes as they stand in the form, but for any that are still empty. */
export function presentNotes(mark: Mark, edited: EditedNotes = {}): Note[] {
  return (byId(edited, mark.id) ?? storedNotes(mark)).filter((note) => !isEmpty(note));
}

function isEmpty({ quote, text }: Note): boolean {
  return !quote.trim() && !text.trim();
}

export function notePath(mark: Mark, index: number, field: keyof Note): string {
  return `notes/${mark.id}/${index}/${field}`;
}

/**
 * Returns the notes to send with a mark, or undefined to leave them as they are.
 * It refuses a note whose passage is not in the work, which the server would drop without a word.
 */
export function readNotes(mark: Mark, edited: Note[] | undefined, work: string): Note[] | undefined {
  const notes = edited?.flatMap((note, index) => (isEmpty(note) ? [] : [readNote(mark, note, index, work)]));
  // Suggested notes that the mentor has opened are sent even so, since a change of score would drop them.
  const isUnchanged = mark.score !== null && JSON.stringify(notes) === JSON.stringify(storedNotes(mark));
  return isUnchanged ? undefined : notes;
}

function readNote(mark: Mark, note: Note, index: number, work: string): Note {
  const refusal = (field: keyof Note, message: string) => malformedField(notePath(mark, index, field), message);
  const wasPinned = storedNotes(mark).some(({ quote }) => quote === note.quote);
  const place = findQuote(work, note.quote);
  const quote = wasPinned ? note.quote : place && work.slice(place.start, place.end);
  const text = note.text.trim();
  if (!quote) throw refusal("quote", t("notes.notInWork"));
  if ([...quote].length > QUOTE_CHARACTERS_MAX) throw refusal("quote", t("fieldError.tooLong", { count: QUOTE_CHARACTERS_MAX }));
  if (!text) throw refusal("text", t("fieldError.required"));
  if ([...text].length > TEXT_CHARACTERS_MAX) throw refusal("text", t("fieldError.tooLong", { count: TEXT_CHARACTERS_MAX }));
  return { quote, text };
}
