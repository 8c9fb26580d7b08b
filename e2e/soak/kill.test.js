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

  const grading = [];
  for (let n = 0; n < KILLS; n++) {
    await crowd.getsThrough(32);
    await sleep((n * 397) % 3000); // so that kills meet syncs at every stage
    const [learner, why] = [await course.enrol(), `Equal pieces, says ${n}.`];
    const calls = llm.on(why, { hang: true }, openai(mark("Equal pieces")));
    grading.push([learner, (await learner.quiz("explain", { why })).evaluation.id]);
    while (calls.length === 0) await sleep(10);
    await school.workerd.kill();
  }
  await crowd.getsThrough(50);
  await crowd.stop();

  await crowd.assertWhole();
  let parked = 0;
  for (const [learner, id] of grading) {
    const end = await eventually(`evaluation ${id} to be graded or to reach a mentor`, async () => {
      if ((await learner.evaluation(id)).status === "graded") return "graded";
      return (await course.mentor.list(`${course.path}/tickets`)).find((ticket) => ticket.evaluationId === id)?.summary;
    });
    if (end === "graded") assert.equal((await learner.list("evidence")).length, 1);
    else assert.match(end, /failed repeatedly/); // three kills in a row look like a job that crashes the instance
    parked += end !== "graded";
  }
  assert.ok(crowd.failures.length >= KILLS, "the kills met no load");
  t.diagnostic(
    `${crowd.events} events acknowledged, ${crowd.duplicates} of them as duplicates; ${parked} of ${KILLS} grades parked`,
  );
});
