import type { Mark } from "../../../../client/schema.ts";

/** Returns a mark's answer as the text that notes are pinned to, or "" if it is no text. */
export function writtenIn({ answer }: Mark): string {
  return typeof answer === "string" ? answer : "";
}
