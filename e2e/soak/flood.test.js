import assert from "node:assert/strict";
import { test } from "node:test";
import { median, pool, timed } from "../bench/measure.ts";
import { assertProblem, Course } from "../support/client.js";
import { NOTES, startSchool } from "./school.js";

const PER_MINUTE = 120;
const FLOOD = 1500;

test("a flood from one learner is held to the limit, and shuts out neither a quiet learner nor their mentor", async (t) => {
  const school = await startSchool({ RATE_LIMIT_PER_MINUTE: String(PER_MINUTE) });
  t.after(() => school.workerd.stop());
  const course = await Course.publish(school);
  const loud = await course.enrol();
  const quiet = await course.enrol();
  const timeQuietEvent = () => timed(() => quiet.send("WORK_SAVED"));

  const aloneMs = [];
  while (aloneMs.length < 30) aloneMs.push(await timeQuietEvent());

  // The quiet learner and the mentor work for as long as the flood lasts, but stay under the limit themselves.
  const startedAt = Date.now();
  let flooding = true;
  const flood = pool(FLOOD, (n) => loud.post({ id: `e${n}`, ...NOTES })).finally(() => {
    flooding = false;
  });
  const besideMs = [];
  while (flooding && besideMs.length < PER_MINUTE / 2) {
    besideMs.push(await timeQuietEvent());
    await course.mentor.ok("GET", loud.path);
  }
  const replies = await flood;
  const minutes = (Date.now() - startedAt) / 60_000;

  const { taken, refused } = Object.groupBy(replies, ({ status }) => (status === 200 ? "taken" : "refused"));
  for (const reply of refused) {
    assertProblem(reply, 429, "rate_limited");
    assert.ok(Number(reply.headers.get("Retry-After")) >= 1);
  }
  // A minute's allowance is there at once, and more comes in as time passes.
  assert.ok(taken.length >= PER_MINUTE);
  assert.ok(taken.length <= PER_MINUTE * (1 + minutes) + 1);
  assert.equal((await course.mentor.list(`${loud.path}/events`)).length, taken.length);
  assert.equal((await school.workerd.wasm()).generation, 1);

  t.diagnostic(`${taken.length} taken and ${refused.length} refused`);
  t.diagnostic(`the quiet learner's median went from ${median(aloneMs).toFixed(0)} to ${median(besideMs).toFixed(0)} ms`);
});
