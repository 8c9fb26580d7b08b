import { t } from "i18next";
import { malformedField } from "../../shared/forms/problems.ts";

/** Reads a score typed as a percentage into the API's 0 to 1, or refuses the field at path. */
export function readScore(typed: string, path: string): number {
  const text = typed.trim().replace(/\s*%$/, "").replace(",", ".");
  const percent = Number(text);
  const isNumber = /^\d*\.?\d+$/.test(text);
  if (!isNumber || percent > 100) throw malformedField(path, t("console.badScore"));
  if (looksLikeShare(percent) && !typed.includes("%")) {
    throw malformedField(path, t("console.scoreQuery", { typed: text, meant: Math.round(percent * 10_000) / 100 }));
  }
  // The API keeps four decimals, and a suggestion is confirmed only by the very same number.
  return Math.round(percent * 100) / 10_000;
}

/** Writes a score as a mentor would type it. */
export function typeScore(score: number): string {
  const percent = Math.round(score * 10_000) / 100;
  return looksLikeShare(percent) ? `${percent}%` : String(percent);
}

/** Whoever types 0.8 or 1 most likely means 80% or full marks. */
function looksLikeShare(percent: number): boolean {
  return percent > 0 && percent <= 1;
}
