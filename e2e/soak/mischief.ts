// Writes a `go build -overlay` that gives the Worker bugs which the soak can set off. The product's own source has no such hook.
//
// The bugs are Go files in testdata. The overlay adds each to its package, and makes a function there call it.
// Usage: node e2e/soak/mischief.ts FOLDER, which writes FOLDER/overlay.json.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ROOT } from "../../tools/wrangler.ts";

interface Patch {
  /** The package's folder. Its bugs are in the file of the same name in testdata. */
  folder: string;
  /** Matches a function's signature up to its opening brace, in whichever file of the package it is. */
  signature: RegExp;
  /** The call that goes first in that function, with the names that the signature captured. */
  call: string;
}

const PATCHES: Patch[] = [
  {
    folder: "domain",
    signature: /^func Step\([^)]*\b(?<state>\w+) \*State,[^)]*\b(?<input>\w+) Input\b[^{]*\{/gm,
    call: "plantedBugs($<state>, $<input>)",
  },
  {
    folder: "worker/api",
    signature: /\(\w+ http\.ResponseWriter, (?<request>\w+) \*http\.Request\b.*\{$/gm,
    call: "plantedBugs($<request>)",
  },
  {
    folder: "worker/agent",
    signature: /^func \((?<agent>\w+) \*Agent\) Alarm\([^{]*\{/gm,
    call: "plantedBugs($<agent>)",
  },
];

const output = resolve(process.argv[2] ?? "");

/** Returns where the compiler is to find each file that the patch changes or adds. */
function apply({ folder, signature, call }: Patch): Record<string, string> {
  const replacements: Record<string, string> = {};
  const sources = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".go") && !name.endsWith("_test.go"));
  for (const name of sources) {
    const path = join(ROOT, folder, name);
    const source = readFileSync(path, "utf8");
    const patched = source.replace(signature, `$& ${call};`);
    if (patched === source) continue;
    // With another extension, Go's tools do not take the copy for a package of its own.
    const copy = join(output, `${basename(folder)}-${name}.txt`);
    writeFileSync(copy, patched);
    replacements[path] = copy;
  }
  if (Object.keys(replacements).length === 0) {
    console.error(`e2e/soak/mischief.ts: no function in ${folder} matches ${signature}. Update PATCHES to match the code.`);
    process.exit(1);
  }
  replacements[join(ROOT, folder, "planted_bugs.go")] = join(import.meta.dirname, "testdata", `${basename(folder)}.go`);
  return replacements;
}

mkdirSync(output, { recursive: true });
const overlay = { Replace: Object.assign({}, ...PATCHES.map(apply)) };
writeFileSync(join(output, "overlay.json"), JSON.stringify(overlay));
