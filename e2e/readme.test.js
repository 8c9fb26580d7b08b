import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { eventually } from "./support/client.js";
import { Server } from "./support/server.js";

test("the README's walk-through works on a plain make dev", async (t) => {
  const server = await Server.start(null);
  t.after(() => server.stop());
  await eventually("the demo", () => server.log.includes("Stepwell is running"));
  const [, script] = readFileSync(join(ROOT, "README.md"), "utf8").match(/```sh\n(.*?)```/s);
  const output = execFileSync("sh", ["-ec", script], { cwd: ROOT, env: { ...process.env, PORT: server.port }, encoding: "utf8" });
  const [learner, reply, model] = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    [learner.task.id, reply.evaluation.score, reply.currentTaskId, model.version],
    ["welcome", 0.5, "tags-quiz", 2],
  );
});
