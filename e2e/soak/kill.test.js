import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Course, eventually, openTasks } from "../support/client.js";
import { mark, openai, startLLM } from "../support/mock.js";
import { Crowd, startSchool } from "./school.js";

const KILLS = 20;

test(`${KILLS} times kill -9 under load loses no event, no grade and no sync`, async (t) => {
  const llm = await startLLM();
  const school = await startSchool({ LLM_PROVIDER: "openai", LLM_BASE_URL: llm.url, LLM_MODEL: "m", LLM_TIMEOUT: "10s" });
  t.after(() => Promise.all([school.workerd.stop(), llm.stop()]));
  const course = await Course.publish(school, { tasks: openTasks() });
  const crowd = await Crowd.start(await Course.publish(school), 32);
  t.after(() => crowd.stop());

  const handedIn = [];
  for (let n = 0; n < KILLS; n++) {
    await crowd.getsThrough(32);
    // The pause differs each time, so that the kills meet syncs at every stage of their 3 s.
    await sleep((n * 397) % 3000);

    // Each kill also cuts off a call to the LLM.
    const learner = await course.enrol();
    const why = `Equal pieces, says ${n}.`;
    const calls = llm.on(why, { hang: true }, openai(mark("Equal pieces")));
    const { evaluation } = await learner.quiz("explain", { why });
    handedIn.push({ learner, id: evaluation.id });
    await eventually("the LLM to be asked", () => calls.length > 0);
    await school.workerd.kill();
  }
  await crowd.getsThrough(50);
  await crowd.stop();
  await crowd.assertWhole();
  assert.ok(crowd.failures.length >= KILLS, "the kills met no load");

  let parked = 0;
  for (const { learner, id } of handedIn) {
    const { ticket } = await gradedOrParked(learner, id);
    if (ticket) {
      // Three kills in a row look like a job that crashes the instance.
      assert.match(ticket.summary, /failed repeatedly/);
      parked++;
    } else {
      assert.equal((await learner.list("evidence")).length, 1);
    }
  }
  t.diagnostic(`${crowd.events} events acknowledged, ${crowd.duplicates} of them as duplicates`);
  t.diagnostic(`${parked} of ${KILLS} grades parked`);
});

/** Waits until an evaluation is graded or has reached a mentor. The result has a ticket in the second case. */
function gradedOrParked(learner, id) {
  const { mentor, path } = learner.course;
  return eventually(`evaluation ${id} to be graded or to reach a mentor`, async () => {
    const { status } = await learner.evaluation(id);
    if (status === "graded") return {};
    const tickets = await mentor.list(`${path}/tickets`);
    const ticket = tickets.find(({ evaluationId }) => evaluationId === id);
    return ticket && { ticket };
  });
}
