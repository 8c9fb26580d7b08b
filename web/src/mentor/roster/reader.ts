// Reads a class list with the command line's own reader, which is built as Wasm and loaded on demand.
import type { Enrolment } from "../../../../client/schema.ts";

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

/** What the page sends to the reader's thread, and what that thread shares with Go. */
export interface RosterReading {
  content: Uint8Array;
  request: string;
  preview?: string;
}

/** Reads a file's bytes, or pasted text. It is rejected only if the reader cannot be loaded or run. */
export async function readRoster(source: ArrayBuffer | Uint8Array | string, options: RosterOptions): Promise<RosterPreview> {
  const pasted = typeof source === "string";
  const content = pasted ? new TextEncoder().encode(source) : new Uint8Array(source);
  const reading: RosterReading = { content, request: JSON.stringify({ ...options, pasted }) };
  // A thread of its own keeps the page alive during a long list, and its memory goes with it.
  const thread = new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      const fail = () => reject(new Error("the reader of rosters could not be run"));
      thread.onmessage = ({ data }: MessageEvent<string | undefined>) => (data ? resolve(JSON.parse(data)) : fail());
      thread.onerror = fail;
      thread.postMessage(reading);
    });
  } finally {
    thread.terminate();
  }
}
