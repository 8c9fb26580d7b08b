import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";

const SHOWN_CHARACTERS_MAX = 200_000;

/** Returns as much of a deliverable as a page shows. */
export function shownPart(text: string): string {
  return text.length > SHOWN_CHARACTERS_MAX ? `${text.slice(0, SHOWN_CHARACTERS_MAX)}…` : text;
}

/** Returns the passages that a marker gave as evidence. */
export function quotesIn(work: Evaluation): string[] {
  return work.marks.map((mark) => mark.quote ?? mark.suggested?.quote ?? "").filter(Boolean);
}

/** Returns a pattern that matches a text and nothing else. */
export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Marks each place where a text has one of the quotes. */
export function highlight(text: string, quotes: string[]): (string | VNode)[] {
  if (quotes.length === 0) return [text];
  // Splitting on a group keeps what it matched, at every odd index.
  const pieces = text.split(new RegExp(`(${quotes.map(asPattern).join("|")})`));
  return pieces.map((piece, index) => (index % 2 === 1 ? <mark key={index}>{piece}</mark> : piece));
}
