import { t } from "i18next";
import { malformedField } from "../../shared/forms/problems.ts";

/** Reads a score typed as a percentage into the API's 0 to 1, or refuses the field at path. */
export function readScore(typed: string, path: string): number {
  const text = typed.trim().replace(/\s*%$/, "").replace(",", ".");
  const isNumber = /^\d+(\.\d+)?$/.test(text);
  if (!isNumber || Number(text) > 100) throw malformedField(path, t("console.badScore"));
  // The API keeps four decimals, and a suggestion is confirmed only by the very same number.
  return Math.round(Number(text) * 100) / 10_000;
}

/** Writes a score as a mentor would type it. */
export function typeScore(score: number): string {
  return String(Math.round(score * 10_000) / 100);
}
