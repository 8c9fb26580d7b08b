// Finds the files in src/languages, and sets up i18next to load one when it is first needed.
import i18next, { type BackendModule } from "i18next";
import english from "../../languages/en.ts";
import type { Phrases } from "./phrases.ts";

/** English comes with the page, because it stands in for whatever is missing or fails to load. */
const FALLBACK = "en";

/** Each loads one language's file. Its key is the file's path, such as ./ru.ts. */
type Files = Record<string, () => Promise<Phrases>>;

const commonFiles = import.meta.glob<Phrases>(["./*.ts", "!./en.ts"], { base: "../../languages", import: "default" });
const folders: Files[] = [commonFiles];
const tags = [FALLBACK, ...Object.keys(commonFiles).map(tagOf)].sort((a, b) => ownName(a).localeCompare(ownName(b), FALLBACK));

/** The name of each language in that language, by its tag, in the order of the names. */
export const LANGUAGES = new Map(tags.map((tag) => [tag, ownName(tag)]));

function tagOf(path: string): string {
  return path.slice("./".length, -".ts".length);
}

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

const lazyFiles: BackendModule = {
  type: "backend",
  init() {},
  read(tag, _namespace, done) {
    const loading = folders.map((files) => files[`./${tag}.ts`]?.());
    Promise.all(loading).then(
      (parts) => done(null, Object.assign({}, ...parts)),
      (error) => done(error, false),
    );
  },
};

i18next.use(lazyFiles).init({
  lng: FALLBACK,
  fallbackLng: FALLBACK,
  load: "currentOnly",
  resources: { [FALLBACK]: { translation: english } },
  partialBundledLanguages: true,
  initAsync: false,
  // Preact draws a phrase as text, so escaping its values here would show the escapes.
  interpolation: { escapeValue: false },
});

/** Adds the phrases that only one page has. It must be called before that page starts. */
export function addPhrases(inEnglish: Phrases, translations: Files): void {
  i18next.addResourceBundle(FALLBACK, "translation", inEnglish);
  folders.push(translations);
}

/** Picks the language for the first of the locales that has one: pt-BR is served by pt-BR.ts, or else by pt.ts. */
export function pickLanguage(...locales: (string | undefined)[]): string {
  const wanted = locales.flatMap((locale = "") => [locale, locale.replace(/-.*/, "")]);
  return wanted.find((tag) => LANGUAGES.has(tag)) ?? FALLBACK;
}

/** Returns the language that the page is in. */
export function currentLanguage(): string {
  return i18next.resolvedLanguage ?? FALLBACK;
}

/** Loads a language and changes to it. It returns the language that the page is then in, which is English if that failed. */
export async function changeLanguage(tag: string): Promise<string> {
  await i18next.changeLanguage(tag);
  document.documentElement.lang = currentLanguage();
  return currentLanguage();
}
