// What the console sends of the marks that a mentor has typed. These tests need no server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

// The pages' modules need Vite to load them. Vite sets NODE_ENV, which must not reach the other tests, so it gets its own process.
const SCRIPT = `
  import { runnerImport } from "vite";
  const { module } = await runnerImport("./web/src/mentor/grading/marks.ts");
  const { marks, draft } = JSON.parse(process.argv[1]);
  console.log(JSON.stringify(module.readMarks(marks, draft, () => "")));
`;

async function readMarks(marks, draft) {
  const args = ["--input-type=module", "--eval", SCRIPT, JSON.stringify({ marks, draft })];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: join(import.meta.dirname, "..") });
  return JSON.parse(stdout);
}

test("a criterion may have an id that every plain object inherits", async () => {
  const marks = [
    { id: "constructor", score: null, suggested: { score: 0.5 } },
    { id: "methods", score: null },
  ];
  const draft = { scores: { methods: "80" }, comment: "", notes: {} };

  assert.deepEqual(await readMarks(marks, draft), [
    { id: "constructor", score: 0.5 },
    { id: "methods", score: 0.8 },
  ]);
});
