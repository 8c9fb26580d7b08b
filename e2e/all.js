// `make test-e2e`: runs every test file in this folder in one process, so that they share their servers.
// One file runs alone with `make test-e2e ONLY=NAME`.
import { globSync } from "node:fs";
import { createRequire } from "node:module";
import { describe } from "node:test";
// Imported outside any suite, it stops the servers after the last file, and not after the first that uses them.
import "./support/deployments.js";

/** The tests spend much of their time waiting for alarms, so this is more than a small machine has cores. */
const FILES_AT_ONCE = 5;
/** These start first, so that the run does not end with one of them alone. */
const SLOWEST = ["package.test.js", "own-server.test.js", "llm.test.js"];

const files = new Set([...SLOWEST, ...globSync("*.test.js", { cwd: import.meta.dirname }).sort()]);

// Unlike import, require loads a file at once, so its tests and hooks land in the suite that is being described.
const require = createRequire(import.meta.url);

describe("end to end", { concurrency: FILES_AT_ONCE }, () => {
  for (const file of files) {
    describe(file, { concurrency: 1 }, () => {
      require(`./${file}`);
    });
  }
});
