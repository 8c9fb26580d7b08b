// An item's content is JSON as a course file has it. A draft keeps content that has faults, so nothing here trusts its shape.
import type { ItemKind } from "../../../../client/schema.ts";

export type Members = Record<string, unknown>;

export interface ItemKey {
  kind: ItemKind;
  id: string;
}

/** The kinds of item that have a list and a form. */
export const LISTED_KINDS = ["tasks", "questions", "competencies", "goals", "misconceptions", "settings"] as const;
export type ListedKind = (typeof LISTED_KINDS)[number];

export function isListedKind(name: string): name is ListedKind {
  return LISTED_KINDS.some((kind) => kind === name);
}

export function isObject(value: unknown): value is Members {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function membersOf(value: unknown): Members {
  return isObject(value) ? value : {};
}

/** Compares two values of JSON, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  const sorted = (_key: string, value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1))) : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

/** Makes an id that nobody need read. It says nothing of its thing, since learners' pages have the ids of options. */
export function freshId(): string {
  return crypto.randomUUID().slice(-12);
}

/** Returns the first of PREFIX1, PREFIX2 and so on that no item has as its id. */
export function nextId(prefix: string, items: unknown[]): string {
  const taken = new Set(items.map((item) => membersOf(item).id));
  let number = 1;
  while (taken.has(prefix + number)) number++;
  return prefix + number;
}

/** Returns a text in one language. A text that names no language is in the course's. */
export function wordsIn(text: unknown, language: string, ofCourse: string): string {
  if (isObject(text)) return String(text[language] ?? "");
  return language === ofCourse ? String(text ?? "") : "";
}

/** Returns a text with new words in one language, and with its other languages as they were. */
export function withWords(text: unknown, words: string, language: string, ofCourse: string): unknown {
  const byLanguage = isObject(text) ? text : { [ofCourse]: text };
  const kept = Object.entries({ ...byLanguage, [language]: words }).filter(([, each]) => each);
  const isPlain = kept.every(([tag]) => tag === ofCourse);
  return isPlain ? kept[0]?.[1] : Object.fromEntries(kept);
}
