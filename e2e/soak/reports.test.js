// The largest knowledge base and a long history stay within an isolate's memory. Each case reports its peak, and its times at two sizes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, eventually } from "../support/client.js";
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
  test(`1,000 entries of 5,000 ${script} characters, out of 20,000 words, against 10`, async (t) => {
    const school = await startSchool();
    t.after(() => school.workerd.stop());
    const course = await Course.publish(school);
    const word = (number) => [...(20_000 + number).toString(26)].map((digit) => letters[Number.parseInt(digit, 26)]).join("");
    const questionOn = (n) => `${word(n)} ${word(n + 1000)} ${n}?`;
    const save = (n) => {
      const answer = range(1000).map((place) => word((n * 7919 + place * 104_729) % 20_000));
      return school.admin.ok("POST", `${course.path}/knowledge`, { question: questionOn(n), answer: answer.join(" ") });
    };
    const learners = await Promise.all(range(10).map(() => course.enrol()));
    const ask = async ({ client, path }) => {
      assert.equal((await client.ok("POST", `${path}/support`, { text: questionOn(7) })).action, "answer");
    };
    let saved = 0;
    for (const entries of [10, 1000]) {
      while (saved < entries) await save(saved++);
      const askAll = () => Promise.all(learners.map(ask));
      await timed(t, school, `the first ten questions, among ${entries}`, askAll);
      await timed(t, school, `ten later ones, among ${entries}`, askAll);
    }
    t.diagnostic(`${await checkPeak(school.admin)} MB`);
  });
}

test("answers.csv and a restore with 7,000 pieces of one learner's evidence, and with the 70,000 that are about a day's share", async (t) => {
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
  const course = await Course.publish(school, {}, drill);
  const learner = await course.enrol();
  const answers = questions.map(({ id }) => ({ questionId: id, answer: true }));
  const path = `/v1/learners/${learner.id}/backup`;
  const countAnswers = async () => (await course.mentor.ok("GET", `${course.path}/answers.csv`)).split(learner.id).length - 1;
  for (let attempts = 1; attempts <= 70; attempts++) {
    await learner.send("QUIZ_COMPLETED", "drill", { answers });
    if (attempts !== 7 && attempts !== 70) continue;
    await school.workerd.settle();
    await eventually("every answer to reach D1", async () => (await countAnswers()) === attempts * questions.length);
    await timed(t, school, `answers.csv of ${1000 * attempts} pieces`, countAnswers);
    t.diagnostic(`${await checkPeak(school.admin)} MB so far`);
    const backup = await school.admin.ok("GET", path);
    await timed(t, school, `a restore of ${1000 * attempts} pieces`, () =>
      school.admin.ok("PUT", `${path}?replace=true`, backup),
    );
  }
  t.diagnostic(`${await checkPeak(school.admin)} MB`);
});
