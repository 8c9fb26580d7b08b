// Lists what each language lacks. These tests open no browser.
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../../tools/wrangler.ts";

const tags = readdirSync(join(ROOT, "web/src/languages"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => parse(file).name);

/** Returns a language's phrases by keys such as "quiz.sure". */
async function readPhrases(tag) {
  const common = await import(`../../web/src/languages/${tag}.ts`);
  const ofConsole = await import(`../../web/src/languages/console/${tag}.ts`);
  const phrases = new Map();
  for (const [group, texts] of Object.entries({ ...common.default, ...ofConsole.default })) {
    for (const [name, text] of Object.entries(texts)) phrases.set(`${group}.${name}`, text);
  }
  return phrases;
}

/** Returns the English for each key that a language needs, with a plural in each of that language's forms. */
function neededPhrases(english, tag) {
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const needed = new Map();
  for (const [key, text] of english) {
    const plural = key.match(/^(.*)_(one|other)$/);
    const keys = plural ? forms.map((form) => `${plural[1]}_${form}`) : [key];
    for (const neededKey of keys) needed.set(neededKey, text);
  }
  return needed;
}

function placeholders(text) {
  const found = text.match(/\{\{.*?\}\}/g) ?? [];
  return found.toSorted().join(" ") || "no placeholder";
}

for (const tag of tags) {
  test(`${tag}.ts has every phrase, plural form and placeholder`, async () => {
    const needed = neededPhrases(await readPhrases("en"), tag);
    const phrases = await readPhrases(tag);
    const faults = [];
    for (const [key, english] of needed) {
      const text = phrases.get(key);
      if (!text) {
        faults.push(`${key} is missing`);
      } else if (placeholders(text) !== placeholders(english)) {
        faults.push(`${key} has ${placeholders(text)}, and English has ${placeholders(english)}`);
      }
    }
    for (const key of phrases.keys()) {
      if (!needed.has(key)) faults.push(`${key} is never used`);
    }
    expect(faults).toEqual([]);
  });
}
