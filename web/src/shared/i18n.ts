// The Vietnamese and the Russian are machine-made.

export const LANGUAGES = { en: "English", vi: "Tiếng Việt", ru: "Русский" };
type Language = keyof typeof LANGUAGES;
export type Phrase = readonly [en: string, vi: string, ru: string];

let language: Language = "en";

/** Picks the first of the locales that the pages speak. */
export function speak(...locales: (string | undefined)[]): void {
  const spoken = locales.map((locale) => locale?.split("-")[0] ?? "").find((code) => Object.hasOwn(LANGUAGES, code));
  language = (spoken as Language | undefined) ?? "en";
  document.documentElement.lang = language;
}

export const spoken = (): string => language;

/** Returns a function that says a table's phrases, with each {} filled in turn. */
export function translator<Key extends string>(phrases: Record<Key, Phrase>) {
  return (key: Key, ...values: (string | number)[]): string =>
    phrases[key][({ en: 0, vi: 1, ru: 2 } as const)[language]].replaceAll("{}", () => String(values.shift()));
}

export const when = (time: string): string =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

export const day = (time: string): string => new Date(time).toLocaleDateString(language, { day: "numeric", month: "short" });

export const percent = (share: number): string => share.toLocaleString(language, { style: "percent" });

export function ago(time: string): string {
  const minutes = Math.min(0, Math.round((Date.parse(time) - Date.now()) / 60_000));
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes === 0) return format.format(0, "second");
  if (minutes > -60) return format.format(minutes, "minute");
  return minutes > -48 * 60 ? format.format(Math.round(minutes / 60), "hour") : format.format(Math.round(minutes / 1440), "day");
}
