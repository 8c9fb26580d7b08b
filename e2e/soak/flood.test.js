import assert from "node:assert/strict";
import { test } from "node:test";
import { pool, quantile, timed } from "../bench/measure.ts";
import { LIGHT } from "../bench/workload.ts";
import { assertProblem, Course } from "../support/client.js";
import { startSchool } from "./school.js";

const PER_MINUTE = 120;

test("a flood from one learner is held to the limit, and shuts out neither a quiet learner nor their mentor", async (t) => {
  const school = await startSchool({ RATE_LIMIT_PER_MINUTE: String(PER_MINUTE) });
  t.after(() => school.workerd.stop());
  const course = await Course.publish(school);
  const [loud, quiet] = [await course.enrol(), await course.enrol()];
  const quietTurn = () => timed(() => quiet.send("WORK_SAVED"));
  const [alone, beside] = [[], []];
  while (alone.length < 30) alone.push(await quietTurn());

  const start = Date.now();
  let replies;
  const flood = pool(1500, (n) => loud.post({ id: `e${n}`, ...LIGHT })).then((all) => {
    replies = all;
  });
  while (!replies && beside.length < PER_MINUTE / 2) {
    beside.push(await quietTurn());
    await course.mentor.ok("GET", loud.path);
  }
  await flood;

  const { taken, refused } = Object.groupBy(replies, ({ status }) => (status === 200 ? "taken" : "refused"));
  for (const reply of refused) assertProblem(reply, 429, "rate_limited");
  assert.ok(refused.every((reply) => reply.headers.get("Retry-After") >= 1));
  assert.ok(taken.length >= PER_MINUTE && taken.length <= PER_MINUTE * (1 + (Date.now() - start) / 60_000) + 1);
  assert.equal((await course.mentor.list(`${loud.path}/events`)).length, taken.length);
  assert.equal((await school.workerd.wasm()).generation, 1);
  const [before, during] = [alone, beside].map((ms) => quantile(ms, 0.5).toFixed(0));
  t.diagnostic(
    `${taken.length} taken and ${refused.length} refused; the quiet learner's median went from ${before} to ${during} ms`,
  );
});
