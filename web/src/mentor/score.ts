import { Problem } from "../shared/api.ts";
import { t } from "./words.ts";

/** Reads a score typed as a percentage into the API's 0 to 1, or refuses it at path as the API would. */
export function readScore(typed: string, path: string): number {
  const text = typed.trim().replace(/\s*%$/, "").replace(",", ".");
  if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > 100) throw new Problem(422, { errors: [{ path, message: t("badScore") }] });
  return Number(text) / 100;
}
