import { readFileSync } from "node:fs";

/** Returns the code in each of a Markdown file's blocks of a language, from a heading on, so that a test can run it as written. */
export function examples(path, language, heading = "") {
  const fence = "```";
  const page = readFileSync(path, "utf8");
  const blocks = page.slice(page.indexOf(heading)).matchAll(new RegExp(`${fence}${language}\n(.*?)${fence}`, "gs"));
  return Array.from(blocks, ([, code]) => code);
}

export function firstExample(path, language, heading) {
  return examples(path, language, heading)[0];
}
