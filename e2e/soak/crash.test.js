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

const ROUNDS = 5;
const KEEP_SENDING_MS = 8000;

async function instancesStarted() {
  const { generation } = await school.workerd.wasm();
  return generation;
}

/** Returns an event that sets off one of the bugs in testdata. */
function eventWithBug(bug, round = 0) {
  return { id: `e${round}`, type: "WORK_SAVED", data: { bug } };
}

async function crashTheEdge(learner) {
  assertProblem(await learner.client.call("GET", `${learner.path}?bug=exit`), 500, "internal");
}

/** Starts 32 busy learners, and enrols one more in their course to do harm. */
async function startCrowd(t) {
  const course = await Course.publish(school);
  const learner = await course.enrol();
  const crowd = await Crowd.start(course, 32);
  t.after(() => crowd.stop());
  return { learner, crowd };
}

/** Does harm in each round beside a crowd, none of whom may notice. Returns the learner who did it. */
async function besideACrowd(t, { instancesEndedEachRound }, harm) {
  const { learner, crowd } = await startCrowd(t);
  const startedBefore = await instancesStarted();
  for (let round = 0; round < ROUNDS; round++) {
    await crowd.getsThrough(64);
    await harm(learner, round);
  }
  await crowd.stop();
  assert.deepEqual(crowd.failures, []);
  assert.equal((await instancesStarted()) - startedBefore, ROUNDS * instancesEndedEachRound);
  await crowd.assertWhole();
  t.diagnostic(`${crowd.events} events beside it, ${crowd.duplicates} of them replayed after their commit`);
  return learner;
}

test("a crash at the edge fails only the request that caused it", async (t) => {
  await besideACrowd(t, { instancesEndedEachRound: 1 }, crashTheEdge);
});

for (const { bug, instancesEndedEachRound, status, code } of [
  { bug: "panic", instancesEndedEachRound: 0, status: 500, code: "internal" },
  { bug: "exit", instancesEndedEachRound: 1, status: 503, code: "agent_unavailable" },
  { bug: "overflow", instancesEndedEachRound: 1, status: 503, code: "agent_unavailable" },
]) {
  test(`an event that always ends in ${bug} fails alone, stores nothing and leaves its learner working`, async (t) => {
    const sender = await besideACrowd(t, { instancesEndedEachRound }, async (learner, round) => {
      assertProblem(await learner.post(eventWithBug(bug, round)), status, code);
    });
    assert.deepEqual(await sender.list("events"), []);
    assert.equal((await sender.quiz("start")).evaluation.score, 1);
  });
}

test("a crashing event that is sent again and again crashes Go once, and fails nobody else", async (t) => {
  const { learner, crowd } = await startCrowd(t);
  const startedBefore = await instancesStarted();
  const until = Date.now() + KEEP_SENDING_MS;
  while (Date.now() < until) {
    const { status } = await learner.post(eventWithBug("exit"));
    assert.equal(status, 503);
  }
  await crowd.stop();
  assert.equal((await instancesStarted()) - startedBefore, 1);
  assert.deepEqual(crowd.failures, []);
  await crowd.assertWhole();
});

test("two crashes at once fail only the two requests that caused them", async (t) => {
  const crashTwice = (learner) => Promise.all([crashTheEdge(learner), crashTheEdge(learner)]);
  await besideACrowd(t, { instancesEndedEachRound: 2 }, crashTwice);
});

test("an instance that grows too large is replaced under running calls", async (t) => {
  await besideACrowd(t, { instancesEndedEachRound: 1 }, async (learner, round) => {
    const { status } = await learner.post(eventWithBug("hoard", round));
    assert.equal(status, 200);
  });
});

test("a timer and a result that always crash Go are parked with a ticket", async () => {
  // The planted bugs know these two learners by their ids.
  const quickToRemind = await Course.publish(school, { policy: { idleAfter: "2s" } });
  const idle = await quickToRemind.enrol({}, "bad-timer");
  const course = await Course.publish(school, { tasks: openTasks() });
  const graded = await course.enrol({}, "bad-result");
  llm.on("Equal pieces", openai(mark("Equal pieces")));
  const { evaluation } = await graded.quiz("explain", { why: "Equal pieces." });

  assert.match((await quickToRemind.ticket(idle, "stuck")).summary, /failed repeatedly/);
  assert.equal((await course.ticket(graded, "grading")).evaluationId, evaluation.id);
  const marked = await graded.fromMentor("MENTOR_GRADED", { evaluationId: evaluation.id, marks: [{ id: "why", score: 1 }] });
  assert.equal(marked.evaluation.outcome, "PASS");
});
