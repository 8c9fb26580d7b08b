// Runs jobs on the built interpreters in Node, which needs no server. The end-to-end tests cover the same on workerd.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Runner } from "../runner.ts";

const read = (name) => new Uint8Array(readFileSync(new URL(`../../../build/sandbox/${name}`, import.meta.url))).buffer;

export const runner = new Runner({
  python: {
    module: new WebAssembly.Module(read("python.wasm")),
    image: read("python-image.bin"),
    library: read("python-library.bin"),
  },
  javascript: {
    module: new WebAssembly.Module(read("javascript.wasm")),
    images: { program: read("javascript-program.bin"), test: read("javascript-test.bin") },
    guest: read("javascript-guest.bin"),
  },
});

export const runJob = (job) => runner.run({ seed: 1, now: Date.UTC(2026, 4, 12), ...job });

export const PASSES = { outcome: "ok" };
export const FAILS = { outcome: "error" };

/** Makes tests of one language. Each names what it expects of the run and of its error, where a pattern is matched. */
const checker =
  (language) =>
  (title, code, { reference, ...one }, expected = PASSES) =>
    test(`${language}: ${title}`, () => {
      const [run] = runJob({ language, code, reference, tests: [one] });
      const got = { ...run.error, ...run };
      for (const [key, want] of Object.entries(expected)) {
        const why = `${key} in ${JSON.stringify(run).slice(0, 900)}`;
        if (want instanceof RegExp) assert.match(got[key], want, why);
        else assert.equal(got[key], want, why);
      }
    });

export const python = checker("python");
export const javascript = checker("javascript");
