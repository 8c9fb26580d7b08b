import { readFileSync } from "node:fs";

/** Returns the code in a Markdown file's first block of a language, after a heading if one is given, so that a test can run it as written. */
export function firstExample(path, language, heading = "") {
  const fence = "```";
  const [, code] = readFileSync(path, "utf8").match(new RegExp(`${heading}.*?${fence}${language}\n(.*?)${fence}`, "s"));
  return code;
}
