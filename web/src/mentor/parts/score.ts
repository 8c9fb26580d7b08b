import { t } from "i18next";
import { malformedField } from "../../shared/forms/problems.ts";

/** Reads a score typed as a percentage into the API's 0 to 1, or refuses the field at path. */
export function readScore(typed: string, path: string): number {
  const text = typed.trim().replace(/\s*%$/, "").replace(",", ".");
  const isNumber = /^\d+(\.\d+)?$/.test(text);
  if (!isNumber || Number(text) > 100) throw malformedField(path, t("console.badScore"));
  return Number(text) / 100;
}
