// A course calibrates itself from the cron, with no command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, eventually, openTasks } from "./support/client.js";
import { Server } from "./support/server.js";

const LEARNERS = 40;

/** Enrols a learner, and returns the chance that the planner gives them in the quiz. */
async function firstChance(course) {
  const learner = await course.enrol();
  const [{ winner, runnersUp }] = await learner.list("decisions");
  return [winner, ...runnersUp].find(({ taskId }) => taskId === "comparing").completionProbability;
}

test("a course's predictions change after its cron has run", async (t) => {
  // On a shared server, other tests would decide the learners' places on the roster, and so who is held out.
  const server = await Server.start({ RATE_LIMIT_PER_MINUTE: 100_000 });
  t.after(() => server.stop());
  const course = await Course.publish(server, { tasks: openTasks() });
  const insights = () => course.mentor.ok("GET", `${course.path}/insights`);
  const byDefault = await firstChance(course);
  assert.equal((await insights()).calibration, null);

  for (let i = 0; i < LEARNERS; i++) {
    const learner = await course.enrol();
    await learner.quiz("comparing");
  }
  const calibration = await eventually("a calibration", async () => {
    assert.ok((await fetch(`${server.url}/cdn-cgi/handler/scheduled`)).ok);
    return (await insights()).calibration;
  });

  assert.equal(calibration.answers + calibration.heldOutAnswers, 5 * LEARNERS);
  assert.ok(calibration.logLossAfter < calibration.logLossBefore);
  await eventually("a higher chance in an easy course", async () => (await firstChance(course)) > byDefault);
  assert.equal((await course.mentor.ok("GET", course.path)).version, 1);
});
