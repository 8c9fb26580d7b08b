// Programs run in the real sandbox, which `make dev` has brought up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, eventually } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";

const question = (language, answer, code) => ({
  id: language,
  type: "code",
  language,
  indicators: ["functions"],
  prompt: "Write `half`.",
  answer,
  tests: [
    { id: "even", code: code(4, 2) },
    { id: "odd", code: code(7, 3.5), hidden: true },
  ],
});

const HALVES = {
  title: "Halves",
  language: "en",
  competencies: [{ id: "code", title: "Code", indicators: [{ id: "functions", title: "Functions" }] }],
  goals: [{ id: "coder", title: "Coder", targets: { functions: 2 } }],
  tasks: [{ id: "quiz", type: "quiz", title: "Halves", questions: ["python", "javascript"] }],
  questions: [
    question("python", "def half(n): return n / 2", (n, half) => `assert half(${n}) == ${half}`),
    question("javascript", "const half = (n) => n / 2", (n, half) => `assert.equal(half(${n}), ${half})`),
  ],
};

/** These hold the rules' patterns to the words that the interpreters really use. Each has a program, and what is said of it. */
const MISTAKES = {
  python: [
    ["x = 1\nif x\n  pass", /^Line 2: A colon is missing/],
    ["if 1: pass\nelse if 2: pass", /one word: `elif`/],
    ["if 1:\npass", /must be indented/],
    ["x = 1\n  y = 2", /indent does not fit/],
    ["print((1)", /bracket has no partner/],
    ["print('a)", /text is not closed/],
    ["print(“a”)", /curly quotation mark/],
    ["x = 1\nif x = 1: pass", /write `==`/],
    ["print 1", /needs brackets/],
    ["pritn(1)", /`pritn` is not defined\. Did you mean `print`/],
    ["math.pi", /module `math` must be imported/],
    ["def halve(n): pass", /The test needs `half`/],
    ["n = 0\ndef half(x): n += 1", /^The test `even` fails\. Line 2: The variable `n` is used before/],
    ["'1' + 1", /A text and a number/],
    ["int('a')", /`'a'` cannot be read/],
    ["range(4 / 2)", /whole number/],
    ["print(1) + 1", /`None`, which stands for nothing/],
    ["[][0]", /no item at this position/],
    ["[].push(1)", /nothing called `push`/],
    ["def half(): pass", /more or fewer values/],
    ["input()", /reads more input/],
    ["def half(n): print(n / 2)", /`half\(4\)` should give `2`, but gave `None`/],
    ["def half(n): return half(n)", /recursion went too deep/],
    ["[0] * 10**9", /out of memory/],
    ["while True: print('x' * 999)", /too much output/],
  ],
  javascript: [
    ["let a = 1\nconsole.log(a", /^Line 2: A bracket has no partner/],
    ["function f() {", /bracket has no partner/],
    ["'a", /text is not closed/],
    ["let a; let a", /declared twice/],
    ["consle.log(1)", /`consle` is not defined/],
    ["a; let a", /`a` is used before/],
    ["const a = 1; a = 2", /`a` was declared with `const`/],
    ["let a; a.b", /`undefined`, which stands for nothing/],
    ["[].append(1)", /not a function/],
    ["const halve = 1", /The test needs `half`/],
    ["function half(n) { n / 2 }", /should be `2`, but is `undefined`/],
  ],
};

async function enrol() {
  const { server } = await withoutLLM();
  const course = await Course.publish(server, {}, HALVES);
  const learner = await course.enrol();
  return { learner, run: (questionId, code) => learner.client.ok("POST", `${learner.path}/runs`, { questionId, code }) };
}

test("a program is marked by its tests, the hidden ones too", async () => {
  const { learner } = await enrol();
  await learner.quiz("quiz", { python: "def half(n): return n // 2" });
  const { marks } = await eventually("the marks", async () => (await learner.list("evaluations")).find((e) => e.outcome));
  const results = Object.fromEntries(marks.map(({ id, score, tests }) => [id, [score, ...tests.map((t) => t.outcome)]]));
  assert.deepEqual(results, { python: [0, "ok", "failed"], javascript: [1, "ok", "ok"] });
});

test("beginners' mistakes are put into plain words", async () => {
  const { run } = await enrol();
  const misses = [];
  for (const [language, mistakes] of Object.entries(MISTAKES)) {
    for (const [code, words] of mistakes) {
      const { advice, error } = await run(language, code);
      if (!words.test(advice)) misses.push({ code, advice, error });
    }
  }
  assert.deepEqual(misses, []);
});
