import hljs from "highlight.js/lib/common";

/** Some grammars take more than linear time, so a longer block stays plain. */
const CODE_CHARACTERS_MAX = 20_000;

/** Returns code as HTML in which its own signs are escaped, or undefined if it is to stay plain. */
export function highlight(code: string, language: string): string | undefined {
  if (!hljs.getLanguage(language) || code.length > CODE_CHARACTERS_MAX) return undefined;
  return hljs.highlight(code, { language }).value;
}
