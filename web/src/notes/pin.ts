// Finds the passages that notes are about.
import type { Note } from "../../../client/schema.ts";
import { asPattern } from "../shared/work/highlight.tsx";

export interface PinnedNote extends Note {
  /** Notes are numbered from 1, in the order of their passages. */
  number: number;
  start: number;
  end: number;
}

/** Some whole lines of a text, with the notes on them. */
export interface Stretch {
  start: number;
  end: number;
  notes: PinnedNote[];
}

/** Returns the first place where a text has a quote. If it lacks the exact words, spacing and letter case do not count. */
export function findQuote(text: string, quote: string): { start: number; end: number; isRepeated: boolean } | undefined {
  const words = quote.trim();
  if (!words) return undefined;
  const literal = asPattern(words);
  const pattern = text.includes(words) ? new RegExp(literal, "g") : new RegExp(literal.replace(/\s+/g, "\\s+"), "gi");
  const first = pattern.exec(text);
  if (!first) return undefined;
  return { start: first.index, end: first.index + first[0].length, isRepeated: pattern.test(text) };
}

/** Pins each note to the first place that has its quote. The rest are loose. */
export function pin(text: string, notes: Note[]): { pinned: PinnedNote[]; loose: Note[] } {
  const places = notes.map((note) => ({ note, place: findQuote(text, note.quote) }));
  const pinned = places
    .flatMap(({ note, place }) => (place ? [{ ...note, ...place }] : []))
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .map((note, index) => ({ ...note, number: index + 1 }));
  return { pinned, loose: places.filter(({ place }) => !place).map(({ note }) => note) };
}

/** Cuts a text into the lines that have notes, and the stretches between them. */
export function cutAtNotes(text: string, pinned: PinnedNote[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const note of pinned) {
    const start = note.start === 0 ? 0 : text.lastIndexOf("\n", note.start - 1) + 1;
    const end = text.indexOf("\n", note.end) + 1 || text.length;
    const last = stretches.at(-1);
    const reached = last?.end ?? 0;
    if (last && start < reached) {
      last.end = Math.max(reached, end);
      last.notes.push(note);
      continue;
    }
    stretches.push({ start: reached, end: start, notes: [] }, { start, end, notes: [note] });
  }
  stretches.push({ start: stretches.at(-1)?.end ?? 0, end: text.length, notes: [] });
  return stretches.filter(({ start, end }) => text.slice(start, end).trim());
}
