// Reads a class list in the browser.
import type { Enrolment } from "../../../../client/schema.ts";
import { runReader } from "./run.ts";

/** What a roster can say of a learner. */
export type RosterField =
  | "learnerId"
  | "name"
  | "firstName"
  | "lastName"
  | "email"
  | "group"
  | "startsAt"
  | "goals"
  | "locale"
  | "timeZone"
  | "interests";

export interface RosterOptions {
  /** The ids of the course's goals. */
  goals: string[];
  /** Of a text file that is not UTF-8, such as windows-1252. */
  encoding?: string;
  /** The heading of a field's column, or "" for a field that is not to be read. The others are guessed. */
  columns?: Partial<Record<RosterField, string>>;
}

/** One learner's line. It has either an enrolment or a problem. */
export interface RosterRow {
  line: number;
  sheet?: string;
  learnerId: string;
  name: string;
  email: string;
  group: string;
  enrolment?: Enrolment;
  problem?: string;
}

export interface RosterPreview {
  /** Why no row could be read. The headings may be known all the same. */
  problem?: string;
  headings: { name: string; field?: RosterField }[];
  rows: RosterRow[];
  /** How many rows are about nobody. */
  passedOver: number;
  notes: string[];
}

/** Reads a file's bytes, or pasted text. It is rejected only if the reader cannot be loaded or run. */
export function readRoster(source: Uint8Array | string, options: RosterOptions): Promise<RosterPreview> {
  const pasted = typeof source === "string";
  const content = pasted ? new TextEncoder().encode(source) : source;
  return runReader("roster", content, { ...options, pasted });
}
