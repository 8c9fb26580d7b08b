import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertProblem, Course, openTasks } from "../support/client.js";
import { mark, openai, startLLM } from "../support/mock.js";
import { Crowd, MISCHIEF, startSchool } from "./school.js";

let llm, school;
before(async () => {
  llm = await startLLM();
  school = await startSchool({ LLM_PROVIDER: "openai", LLM_BASE_URL: llm.url, LLM_MODEL: "m", LLM_TIMEOUT: "2s" }, MISCHIEF);
});
after(() => Promise.all([school.workerd.stop(), llm.stop()]));

const generation = async () => (await school.workerd.wasm()).generation;
const withBug = (bug, n = 0) => ({ id: `e${n}`, type: "WORK_SAVED", data: { bug } });

/** Does harm five times beside 32 busy learners, none of whom may notice, and checks how many instances each time ends. */
async function besideACrowd(t, instancesEnded, harm) {
  const course = await Course.publish(school);
  const [learner, crowd] = [await course.enrol(), await Crowd.start(course, 32)];
  t.after(() => crowd.stop());
  const first = await generation();
  for (let n = 0; n < 5; n++) {
    await crowd.getsThrough(64);
    await harm(learner, n);
  }
  await crowd.stop();
  assert.deepEqual(crowd.failures, []);
  assert.equal((await generation()) - first, 5 * instancesEnded);
  await crowd.assertWhole();
  t.diagnostic(`${crowd.events} events beside it, ${crowd.duplicates} of them replayed after their commit`);
  return learner;
}

test("a crash at the edge fails only the request that caused it", (t) =>
  besideACrowd(t, 1, async ({ client, path }) => assertProblem(await client.call("GET", `${path}?bug=exit`), 500, "internal")));

for (const [bug, instancesEnded, status, code] of [
  ["panic", 0, 500, "internal"],
  ["exit", 1, 503, "agent_unavailable"],
  ["overflow", 1, 503, "agent_unavailable"],
]) {
  test(`an event that always ends in ${bug} fails alone, stores nothing and leaves its learner working`, async (t) => {
    const learner = await besideACrowd(t, instancesEnded, async (l, n) =>
      assertProblem(await l.post(withBug(bug, n)), status, code),
    );
    assert.deepEqual(await learner.list("events"), []);
    assert.equal((await learner.quiz("start")).evaluation.score, 1);
  });
}

test("a crashing event that is sent again and again crashes Go once, and fails nobody else", async (t) => {
  const course = await Course.publish(school);
  const [learner, crowd] = [await course.enrol(), await Crowd.start(course, 32)];
  t.after(() => crowd.stop());
  const first = await generation();
  for (const end = Date.now() + 8000; Date.now() < end; ) assert.equal((await learner.post(withBug("exit"))).status, 503);
  await crowd.stop();
  assert.equal((await generation()) - first, 1);
  assert.deepEqual(crowd.failures, []);
  await crowd.assertWhole();
});

test("two crashes at once fail only the two requests that caused them", (t) =>
  besideACrowd(t, 2, async ({ client, path }) => {
    const replies = await Promise.all([1, 2].map(() => client.call("GET", `${path}?bug=exit`)));
    for (const reply of replies) assertProblem(reply, 500, "internal");
  }));

test("an instance that grows too large is replaced under running calls", (t) =>
  besideACrowd(t, 1, async (l, n) => assert.equal((await l.post(withBug("hoard", n))).status, 200)));

test("a timer and a result that always crash Go are parked with a ticket", async () => {
  const restless = await Course.publish(school, { policy: { idleAfter: "2s" } });
  const course = await Course.publish(school, { tasks: openTasks() });
  const [idle, graded] = [await restless.enrol({}, "bad-timer"), await course.enrol({}, "bad-result")];
  llm.on("Equal pieces", openai(mark("Equal pieces")));
  const { evaluation } = await graded.quiz("explain", { why: "Equal pieces." });
  assert.match((await restless.ticket(idle, "stuck")).summary, /failed repeatedly/);
  assert.equal((await course.ticket(graded, "grading")).evaluationId, evaluation.id);
  const marked = await graded.fromMentor("MENTOR_GRADED", { evaluationId: evaluation.id, marks: [{ id: "why", score: 1 }] });
  assert.equal(marked.evaluation.outcome, "PASS");
});
