// A whole school goes to an empty deployment, by the commands that an operator runs.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../tools/wrangler.ts";
import { run, succeed } from "./support/cli.js";
import { assertProblem, Course, eventually, fractions, openTasks } from "./support/client.js";
import { ADMIN_TOKEN, Server } from "./support/server.js";

const REPORTS = ["", "/report.csv", "/answers.csv", "/learners", "/insights", "/tickets", "/knowledge"];

const on = (server) => ({
  env: { STEPWELL_URL: server.url, STEPWELL_TOKEN: ADMIN_TOKEN },
});

/** Returns what the paths give, without what only tells the time. */
async function read(server, paths) {
  const replies = await Promise.all(paths.map((path) => server.admin.call("GET", path)));
  for (const { status, text } of replies) assert.equal(status, 200, text);
  return replies.map(({ text }) => text.replaceAll(/"(exportedAt":"[^"]*"|ageSeconds":\d+),/g, ""));
}

/** Publishes a course with a wrong key, has a class answer, and mends the key. */
async function teach(server, ids) {
  const withWrongKey = fractions.questions.map((q) => (q.id === "add2" ? { ...q, answer: "a" } : q));
  // These lessons make the course take several rows of D1.
  const lessons = Array.from({ length: 30 }, (_, i) => ({
    id: `reading-${i}`,
    type: "lesson",
    title: "Reading",
    indicators: ["add"],
    body: '"Части" '.repeat(1500),
  }));
  const course = await Course.publish(server, {
    questions: withWrongKey,
    tasks: [...openTasks(), ...lessons],
  });
  const learners = [];
  for (const id of ids) {
    const learner = await course.enrol({}, id);
    await learner.quiz("adding", { add2: "b" });
    learners.push(learner);
  }
  await server.admin.ok("PUT", course.path, {
    ...course.content,
    questions: fractions.questions,
  });
  await server.admin.ok("POST", `${course.path}/regrades`, {
    questionId: "add2",
  });
  await course.mentor.ok("POST", `${course.path}/knowledge`, {
    question: "When do we meet?",
    answer: "On Mondays.",
  });
  return { course, learners };
}

test("a school is backed up, and restored on an empty deployment with the same reports", async (t) => {
  const source = await Server.start();
  t.after(() => source.stop());
  const target = await Server.start();
  t.after(() => target.stop());
  const folder = join(source.dir, "backup");

  const ids = ["zed", "Zed", "a/../é:*"];
  const { course, learners } = await teach(source, [...ids, "erased"]);
  const [appealing, revoked, withdrawn, erased] = learners;
  const [evaluation] = await appealing.list("evaluations");
  await appealing.send("APPEAL_REQUESTED", undefined, {
    evaluationId: evaluation.id,
    text: "Please look.",
  });
  await withdrawn.fromMentor("WITHDRAWN");
  await source.admin.ok("POST", "/v1/tokens/revocations", {
    role: "learner",
    subject: revoked.id,
  });
  await succeed(CLI, ["backup", "--all", "-o", folder], on(source));
  await source.admin.ok("DELETE", "/v1/learners/erased");
  await course.ticket(appealing, "appeal");
  await eventually("every change in D1", async () => {
    const rows = await course.mentor.list(`${course.path}/learners`);
    return rows.every((row) => row.courseVersion === 2) && rows.some((row) => row.status === "withdrawn");
  });
  assert.match(await succeed(CLI, ["backup", "--all", "-o", folder], on(source)), /1 course in 2 versions and 3 learners/);
  // These hold the routes' replies to the OpenAPI file.
  await read(source, ["/v1/school", "/v1/school/tables/learners", "/v1/school/learners/Zed"]);

  const refused = await run(CLI, ["restore", folder], on(source));
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /only onto an empty deployment/);

  const restored = await run(CLI, ["restore", folder], on(target));
  assert.equal(restored.code, 0, restored.stderr);
  assert.match(restored.stderr, /Learners: 3 of 3/);
  const paths = [
    ...REPORTS.map((name) => course.path + name),
    ...ids.map((id) => `/v1/learners/${encodeURIComponent(id)}/export`),
  ];
  assert.deepEqual(await read(target, paths), await read(source, paths));
  assert.match(await succeed(CLI, ["restore", folder], on(target)), /restored here already/);

  await target.admin.ok("POST", `${course.path}/learners`, {
    learnerId: erased.id,
    profile: { name: "Someone new" },
  });
  await target.as(appealing.client.token).ok("GET", appealing.path);
  for (const { client, path } of [revoked, erased]) {
    assertProblem(await target.as(client.token).call("GET", path), 401, "token_revoked");
  }
});
