// The largest knowledge base and a long history stay within an isolate's memory. Each case reports its peak and its times.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Course } from "../support/client.js";
import { checkPeak } from "../support/peak.js";
import { startSchool } from "./school.js";

const range = (length) => Array.from({ length }, (_, index) => index);

async function timed(t, { workerd }, what, work) {
  await workerd.settle();
  const before = workerd.cpuMs();
  await work();
  t.diagnostic(`${what}: ${Math.round(workerd.cpuMs() - before)} ms of CPU`);
}

const ALPHABETS = { Latin: "abcdefghijklmnopqrstuvwxyz", Cyrillic: "абвгдежзиклмнопрстуфхцчшэя" };

for (const [script, letters] of Object.entries(ALPHABETS)) {
  test(`1,000 entries of 5,000 ${script} characters, out of 20,000 words, and ten questions at once`, async (t) => {
    const school = await startSchool();
    t.after(() => school.workerd.stop());
    const course = await Course.publish(school);
    const word = (number) => [...(20_000 + number).toString(26)].map((digit) => letters[Number.parseInt(digit, 26)]).join("");
    const questionOn = (n) => `${word(n)} ${word(n + 1000)} ${n}?`;
    for (const n of range(999)) {
      const answer = range(1000).map((place) => word((n * 7919 + place * 104_729) % 20_000));
      await school.admin.ok("POST", `${course.path}/knowledge`, { question: questionOn(n), answer: answer.join(" ") });
    }
    const learners = await Promise.all(range(10).map(() => course.enrol()));
    const ask = async ({ client, path }) => {
      assert.equal((await client.ok("POST", `${path}/support`, { text: questionOn(7) })).action, "answer");
    };
    await timed(t, school, "the first ten", () => Promise.all(learners.map(ask)));
    await timed(t, school, "a later one", () => ask(learners[0]));
    await course.mentor.ok("POST", `${course.path}/knowledge`, { question: "Is there a discount?", answer: "No." });
    await timed(t, school, "one after a change", () => ask(learners[1]));
    t.diagnostic(`${await checkPeak(school.admin)} MB`);
  });
}

test("a restore of 7,000 pieces of evidence, and of the 70,000 that are about a day's share", async (t) => {
  const school = await startSchool();
  t.after(() => school.workerd.stop());
  const indicators = range(10).map((n) => `skill${n}`);
  const questions = range(100).map((n) => ({ id: `q${n}`, type: "boolean", prompt: "Is it?", answer: true, indicators }));
  const drill = {
    title: "A drill",
    language: "en",
    competencies: [{ id: "all", title: "All", indicators: indicators.map((id) => ({ id, title: "A skill" })) }],
    goals: [{ id: "all", title: "All", targets: { skill0: 3 } }],
    tasks: [{ id: "drill", type: "quiz", title: "A drill", questions: questions.map(({ id }) => id) }],
    questions,
  };
  const learner = await (await Course.publish(school, {}, drill)).enrol();
  const answers = questions.map(({ id }) => ({ questionId: id, answer: true }));
  const path = `/v1/learners/${learner.id}/backup`;
  for (const attempt of range(70)) {
    await learner.send("QUIZ_COMPLETED", "drill", { answers });
    if (attempt !== 6 && attempt !== 69) continue;
    const backup = await school.admin.ok("GET", path);
    await timed(t, school, `${1000 * (attempt + 1)} pieces`, () => school.admin.ok("PUT", `${path}?replace=true`, backup));
  }
  t.diagnostic(`${await checkPeak(school.admin)} MB`);
});
