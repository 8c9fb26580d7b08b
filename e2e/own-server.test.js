// What cannot be tried on a shared server: a low rate limit, the whole log, and restarts. The tests run in turn on one server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertProblem, Course, eventually } from "./support/client.js";
import { ADMIN_TOKEN, Server, TOKEN_SECRET } from "./support/server.js";

let server;
before(async () => {
  server = await Server.start({ RATE_LIMIT_PER_MINUTE: 60, LOG_LEVEL: "debug" });
});
after(() => server.stop());

test("a flood is refused, and shuts out neither the mentor nor another learner", async () => {
  const course = await Course.publish(server);
  const loud = await course.enrol();
  const quiet = await course.enrol();
  const replies = await Promise.all(Array.from({ length: 150 }, () => loud.client.call("GET", loud.path)));
  const refused = replies.find((reply) => reply.status !== 200);
  assertProblem(refused, 429, "rate_limited");
  assert.ok(Number(refused.headers.get("retry-after")) >= 1);
  await quiet.get();
  await course.mentor.ok("GET", loud.path);
});

test("the log is JSON, with no secret and no learner's text", async () => {
  const course = await Course.publish(server);
  const learner = await course.enrol({ name: "Private Name" }, "private@example.org");
  await learner.send("REFLECTION_SUBMITTED", undefined, { text: "private thoughts" });
  await learner.post({ type: "QUIZ_COMPLETED", data: { answers: [{ questionId: "dec1", answer: "private answer" }] } });

  await eventually("the refusal to be logged", () => /"status":422.*\n/.test(server.log));

  // Wrangler prints lines of its own, and the last line may not be whole yet.
  const wholeLines = server.log.split("\n").slice(0, -1);
  const ours = wholeLines.filter((line) => line.startsWith("{"));
  const entries = ours.map((line) => JSON.parse(line));
  assert.ok(entries.some((entry) => entry.msg === "request" && entry.status === 422));
  assert.doesNotMatch(ours.join("\n"), /private/i);
  for (const secret of [ADMIN_TOKEN, TOKEN_SECRET, learner.client.token]) {
    assert.ok(!server.log.includes(secret));
  }
});

test("kill -9 loses nothing", async () => {
  const course = await Course.publish(server, { policy: { idleAfter: "5s" } });
  const learner = await course.enrol();
  await learner.quiz("start");
  const model = await learner.get("/model");
  const evidence = await learner.list("evidence");
  const lastEvent = { id: "last", type: "TASK_SUBMITTED", taskId: "parts" };
  const { body: lastReply } = await learner.post(lastEvent);

  await server.kill("SIGKILL");
  await server.run();

  await eventually("the sync that was cut off", async () => {
    const cohort = await course.mentor.list(`${course.path}/learners`);
    return cohort.some((row) => row.currentTaskId === lastReply.currentTaskId);
  });
  await eventually("the reminder that was booked", async () => {
    const messages = await learner.list("messages");
    return messages.some((message) => message.kind === "reminder");
  });
  assert.deepEqual(await learner.get("/model"), model);
  assert.deepEqual(await learner.list("evidence"), evidence);
  assert.deepEqual((await learner.post(lastEvent)).body, { ...lastReply, duplicate: true });
});

test("a bad setting is named, and its value is not", async () => {
  await server.kill("SIGTERM");
  await server.run({ TOKEN_SECRET: "too short" });
  const refused = await server.admin.call("GET", "/v1/courses/any/learners/anyone");
  assertProblem(refused, 503, "misconfigured", "TOKEN_SECRET");
  assert.doesNotMatch(refused.text, /too short/);
});
