import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, Course, eventually } from "./support/client.js";
import { Server } from "./support/server.js";

test("kill -9 loses nothing, and bad settings are named", async (t) => {
  const server = await Server.start();
  t.after(() => server.stop());
  const course = await Course.publish(server, { policy: { idleAfter: "5s" } });
  const learner = await course.enrol();
  await learner.quiz("start");
  const model = await learner.get("/model");
  const evidence = await learner.list("evidence");
  const last = { id: "last", type: "TASK_SUBMITTED", taskId: "parts" };
  const first = await learner.post(last);

  await server.kill("SIGKILL");
  await server.run({});

  await eventually("the sync that was cut off", async () =>
    (await course.mentor.list(`${course.path}/learners`)).some((l) => l.currentTaskId === first.body.currentTaskId),
  );
  await eventually("the reminder that was booked", async () =>
    (await learner.list("messages")).some((m) => m.kind === "reminder"),
  );
  assert.deepEqual(await learner.get("/model"), model);
  assert.deepEqual(await learner.list("evidence"), evidence);
  assert.deepEqual((await learner.post(last)).body, { ...first.body, duplicate: true });

  await server.kill("SIGTERM");
  await server.run({ TOKEN_SECRET: "too short" });
  const refused = await server.admin.call("GET", learner.path);
  assertProblem(refused, 503, "misconfigured", "TOKEN_SECRET");
  assert.doesNotMatch(refused.text, /too short/);
});
