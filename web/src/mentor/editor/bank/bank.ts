// Reads a bank of questions in the browser, and sends its pictures.
import type { Client } from "../../../../../client/client.ts";
import { runReader } from "../../readers/run.ts";

interface BankOptions {
  title: string;
  language: string;
  encoding?: string;
  /** The number by which a spreadsheet's keys name the first option. */
  keysFrom?: number;
}

export interface BankQuestion {
  id: string;
  prompt: unknown;
  indicators: string[];
}

export interface BankSkill {
  id: string;
  title: unknown;
}

/** The bank as a course with a quiz for each of its categories. */
export interface StarterCourse extends Record<string, unknown> {
  competencies: [{ indicators: BankSkill[] }];
  questions: BankQuestion[];
}

export interface Bank {
  /** Why no question could be read. */
  problem?: string;
  course?: StarterCourse;
  /** The pictures in base64, by names that come from their content. */
  files?: Record<string, string>;
  notes: { line: number; sheet?: string; text: string; leftOut: boolean }[];
}

export async function readBank(file: File, options: BankOptions): Promise<Bank> {
  return runReader("bank", new Uint8Array(await file.arrayBuffer()), options);
}

export async function sendFiles(client: Client, course: string, { files = {} }: Bank): Promise<void> {
  for (const [name, base64] of Object.entries(files)) {
    await client.putFile(course, name, new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
  }
}

export function stemOf(file: File): string {
  return file.name.replace(/\.\w+$/, "");
}
