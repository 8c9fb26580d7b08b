import { readFileSync } from "node:fs";

/** Returns the code in each of a Markdown file's blocks of a language, so that a test can run it as written. */
export function examples(path, language) {
  const fence = "```";
  const blocks = readFileSync(path, "utf8").matchAll(new RegExp(`${fence}${language}\n(.*?)${fence}`, "gs"));
  return Array.from(blocks, ([, code]) => code);
}

export function firstExample(path, language) {
  return examples(path, language)[0];
}
