import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { succeed } from "./support/cli.js";
import { firstExample } from "./support/docs.js";
import { Server } from "./support/server.js";

test("the README's walk-through works on a plain make dev", async (t) => {
  const server = await Server.startDemo();
  t.after(() => server.stop());
  const script = firstExample(join(ROOT, "README.md"), "sh");
  const output = await succeed("sh", ["-ec", script], { cwd: ROOT, env: { PORT: server.port } });

  const lines = output.trim().split("\n");
  const [learner, reply, model] = lines.map((line) => JSON.parse(line));
  assert.equal(learner.task.id, "welcome");
  assert.equal(reply.evaluation.score, 0.5);
  assert.equal(reply.currentTaskId, "tags-quiz");
  assert.equal(model.version, 2);
});
