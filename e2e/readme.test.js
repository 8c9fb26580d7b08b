import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { succeed } from "./support/cli.js";
import { examples, firstExample } from "./support/docs.js";
import { Server } from "./support/server.js";

test("the manual's walk-throughs work on a plain make dev", async (t) => {
  const server = await Server.startDemo();
  t.after(() => server.stop());
  await t.test("the README's", () => followReadme(server));
  await t.test("the front-end developer's", () => followFrontEnd(server));
});

async function followReadme(server) {
  const script = firstExample(join(ROOT, "README.md"), "sh");
  const output = await succeed("sh", ["-ec", script], { cwd: ROOT, env: { PORT: server.port } });

  const lines = output.trim().split("\n");
  const [learner, reply, model] = lines.map((line) => JSON.parse(line));
  assert.equal(learner.task.id, "welcome");
  assert.equal(reply.evaluation.score, 0.5);
  assert.equal(reply.currentTaskId, "tags-quiz");
  assert.equal(model.version, 2);
}

async function followFrontEnd(server) {
  const page = join(ROOT, "docs/start/front-end.md");
  const program = examples(page, "ts").join("\n");
  const args = ["--env-file=.dev.vars", "--input-type=module-typescript", "--eval", program];
  const output = await succeed(process.execPath, args, { cwd: ROOT, env: { PORT: server.port } });
  assert.equal(output, examples(page, "text").join(""));
}
