// The language and the direction of a text, which may not be those of the page around it.
import { createContext } from "preact";

/** The language of the author's texts within, by which a screen reader picks its voice. */
export const TextLanguage = createContext<string | undefined>(undefined);

export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"];
const RIGHT_TO_LEFT_LETTER = new RegExp(`[${RIGHT_TO_LEFT_SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}]`, "u");
/** A sentence in Arabic borrows Latin terms far more often than the reverse, so less than half is enough. */
const RIGHT_TO_LEFT_SHARE = 0.4;

export function directionOfLanguage(tag: string): Direction {
  const { script = "" } = new Intl.Locale(tag).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
}

/** Goes by all the words. A browser's dir="auto" goes by the first, which in an Arabic lesson may well be "HTML". */
export function directionOfText(text: string): Direction {
  if (!RIGHT_TO_LEFT_LETTER.test(text)) return "ltr";
  // The agent's sentences quote titles, which do not say what language the sentence is in.
  const words = text.replace(/“[^“”]*”/g, "").match(/[\p{L}\p{M}]+/gu) ?? [];
  const rightToLeft = words.filter((word) => RIGHT_TO_LEFT_LETTER.test(word));
  return rightToLeft.length >= words.length * RIGHT_TO_LEFT_SHARE ? "rtl" : "ltr";
}
