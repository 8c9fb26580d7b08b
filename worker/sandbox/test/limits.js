// Each limit ends a run by its own name, and leaves nothing for the next.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseJobs } from "../job.ts";
import { javascript, python, runJob, runner } from "./support.js";

const stubborn = "print('before')\nwhile True:\n  try:\n    while True: pass\n  except BaseException: pass";
python("an endless loop that catches everything", stubborn, {}, { outcome: "time", stdout: "before\n" });
javascript(
  "an endless loop under a test",
  "function f() { for (;;) try { for (;;); } catch {} }",
  { code: "try { f() } catch {}" },
  { outcome: "time" },
);
python("a memory hog", "a = []\nwhile True: a.append([0] * 1000)", {}, { outcome: "memory", line: 2 });
python(
  "a memory hog under a test",
  "def f():\n  a = []\n  while True: a.append([0] * 1000)",
  { code: "f()" },
  { outcome: "memory" },
);
javascript("a memory hog", "const a = []; for (;;) a.push(new Array(1000).fill(0))", {}, { outcome: "memory" });
python("a list of a million", "a = list(range(10**6))", {});
python("runaway recursion", "def f(): f()", { code: "f()" }, { outcome: "stack", line: 1 });
javascript("runaway recursion", "function f() { f() }", { code: "f()" }, { outcome: "stack", line: 1 });
python("recursion through C", "def f(n): return sum(map(f, [n]))\nf(0)", {}, { outcome: "stack" });
python("a flood of output", "while True: print('x')", {}, { outcome: "output", stdout: "x\n".repeat(32768) });
javascript("a flood of errors", "for (;;) console.error('x')", {}, { outcome: "output", stdout: "" });
python("a huge message is cut", "raise ValueError('x' * 10**5)", {}, { message: /^x{2000}$/ });

test("the tests after a limit are skipped", () => {
  const runs = runJob({
    language: "python",
    code: "while input(): print('x' * 10**5)",
    tests: [{ stdin: "\n" }, { stdin: "a" }, {}],
  });
  assert.deepEqual(
    runs.map(({ outcome }) => outcome),
    ["ok", "output", "skipped"],
  );
});

for (const [language, code] of Object.entries({
  python: "import builtins\nassert not hasattr(builtins, 'x')\nbuiltins.x = 0",
  javascript: "if ([].x) throw 1; Array.prototype.x = 1",
})) {
  test(`${language}: no state carries over, in either interpreter`, () => {
    const runs = runJob({ language, code, tests: [{ code }, { code }] });
    assert.deepEqual(
      runs.map(({ outcome }) => outcome),
      ["ok", "ok"],
    );
  });
}

test("nothing carries over in memory that was never initialised", () => {
  const scan = "import _testlimitedcapi as c\nprint(c.bytes_fromstringandsize(None, 16_000_000).count(b'LEFTOVER') > 9)";
  const printed = (code) => runJob({ language: "python", code, tests: [{}] })[0].stdout;
  assert.equal(printed(`len(b'LEFTOVER' * 2_000_000)\n${scan}`), "True\n");
  assert.equal(printed(scan), "False\n");
});

test("what a job prints is bounded, and a call leaves the jobs after a costly one for the next", () => {
  const job = { language: "python", code: "print('x' * 60000)", tests: Array(10).fill({}), seed: 1, now: 1 };
  const results = runner.runSome([{ ...job, code: "" }, job, job, job]);
  assert.deepEqual(
    results.map((runs) => runs[8].outcome),
    ["ok", "output"],
  );
});

test("a bad job is refused with its cause", () => {
  const good = { language: "python", code: "", tests: [{}], seed: 1, now: 1 };
  assert.deepEqual(parseJobs(JSON.stringify([good])), [good]);
  for (const [bad, cause] of [
    [{ language: "go" }, /language/],
    [{ code: 1 }, /must be text/],
    [{ seed: "a" }, /seed/],
    [{ code: "#".repeat(2 ** 20) }, /characters/],
    [{ tests: Array(51).fill({}) }, /at most 50/],
  ]) {
    assert.throws(() => parseJobs(JSON.stringify([{ ...good, ...bad }])), cause);
  }
});
