// Has Schemathesis try generated requests against a server of the test's own, on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { fractions, openTasks } from "../support/client.js";
import { ADMIN_TOKEN, Server } from "../support/server.js";

test("generated requests meet no 500, and no reply that the OpenAPI file does not describe", async (t) => {
  const server = await Server.start({ RATE_LIMIT_PER_MINUTE: "1000000" });
  t.after(() => server.stop());
  await server.admin.ok("PUT", "/v1/courses/fractions", { ...fractions, tasks: openTasks() });
  await server.admin.ok("POST", "/v1/courses/fractions/learners", { learnerId: "ann", profile: { name: "Ann" } });
  const quiz = { type: "QUIZ_COMPLETED", taskId: "start", data: { answers: [{ questionId: "cmp1", answer: "b" }] } };
  await server.admin.ok("POST", "/v1/courses/fractions/learners/ann/events", quiz);

  const config = ["--config-file", join(import.meta.dirname, "schemathesis.toml")];
  const target = [`${server.url}/v1/openapi.json`, "--url", server.url, "--header", `Authorization: Bearer ${ADMIN_TOKEN}`];
  const run = spawn(resolve(process.env.SCHEMATHESIS), [...config, "run", ...target], { cwd: server.dir, stdio: "inherit" });
  assert.deepEqual(await once(run, "exit"), [0, null]);
});
