// What an operator does to a running school: regrade, report, export, erase, restore and check.
import assert from "node:assert/strict";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { assertProblem, Course, eventually, fractions, openTasks } from "./support/client.js";
import { withGemini } from "./support/deployments.js";
import { firstExample } from "./support/docs.js";
import { gemini, mark } from "./support/mock.js";
import { openapi } from "./support/openapi.js";

let server, llm, xapiRequests;
before(async () => {
  ({ server, llm, xapiRequests } = await withGemini());
});

/** The path of a learner across all their courses. */
const personPath = (learner) => `/v1/learners/${encodeURIComponent(learner.id)}`;
const answersInD1 = (course) => course.mentor.ok("GET", `${course.path}/answers.csv`);

function statementsAbout(learner) {
  const statements = xapiRequests.flatMap(({ text }) => JSON.parse(text || "[]"));
  return statements.filter(({ actor }) => actor.account.name === learner.id);
}

/** Keeps several writes to a learner's record in flight, until stop is called. */
function keepWriting(learner) {
  const observation = { type: "MENTOR_OBSERVED", data: { indicator: "add", score: 1, note: "Good." } };
  const statuses = [];
  let stopped = false;
  async function write() {
    while (!stopped) {
      const { status } = await learner.post({ id: crypto.randomUUID(), ...observation }, server.admin);
      statuses.push(status);
    }
  }
  const writers = Promise.all(Array.from({ length: 5 }, write));
  async function stop() {
    stopped = true;
    await writers;
  }
  return { statuses, stop };
}

describe("running a school", { concurrency: 4 }, () => {
  test("a wrong key is repaired for a cohort", async () => {
    const withWrongKey = fractions.questions.map((q) => (q.id === "add2" ? { ...q, answer: "a" } : q));
    const course = await Course.publish(server, { questions: withWrongKey, tasks: openTasks() });
    const [mistaken, markedByMentor, ...wronged] = await Promise.all(Array.from({ length: 12 }, () => course.enrol()));
    await Promise.all(wronged.map((learner) => learner.quiz("adding", { add2: "b" })));
    await mistaken.quiz("adding", { add2: "c" });
    const { evaluation } = await markedByMentor.quiz("adding", { add2: "b" });
    await markedByMentor.fromMentor("MENTOR_GRADED", { evaluationId: evaluation.id, marks: [{ id: "add2", score: 0.8 }] });
    await server.admin.ok("PUT", course.path, { ...course.content, questions: fractions.questions });

    for (const dryRun of [true, false]) {
      assert.equal((await wronged[0].list("evaluations"))[0].outcome, "REVISE");
      const round = await server.admin.ok("POST", `${course.path}/regrades`, { questionId: "add2", dryRun });
      assert.deepEqual(round.items.map((item) => item.learnerId).sort(), wronged.map((learner) => learner.id).sort());
      assert.partialDeepStrictEqual(round, { checked: 12, spared: 1, next: null });
      assert.deepEqual(round.failed, []);
    }
    for (const learner of wronged) {
      assert.equal((await learner.list("evaluations"))[0].outcome, "PASS");
      assert.ok((await learner.list("messages")).some(({ text }) => text.includes("key to question 1")));
    }

    await eventually("the corrected answers in D1", async () => {
      const rows = (await answersInD1(course)).trim().split("\r\n").slice(1);
      const rightAnswers = rows.filter((row) => row.endsWith(",add2,add,1"));
      return rightAnswers.length === 11 && rows.length === 12 * 3;
    });
    const report = await course.mentor.ok("GET", `${course.path}/report.csv`);
    assert.equal(report.trim().split("\r\n").slice(1).length, 12);
    await eventually("the learning record store to hear that the failure is void", () => {
      const statements = statementsAbout(wronged[0]);
      const failure = statements.find(({ verb }) => verb.id.endsWith("/failed"));
      const isVoided = statements.some(({ object }) => object.id === failure?.id);
      return isVoided && statements.some(({ verb }) => verb.id.endsWith("/passed"));
    });
  });

  test("an erased learner stays erased with writes in flight, and can start anew", async (t) => {
    const course = await Course.publish(server, { tasks: openTasks() });
    const learner = await course.enrol({}, "Зоя/1@example.org");
    const other = await course.enrol();
    await learner.quiz("start");
    await eventually("her answers in D1", async () => (await answersInD1(course)).includes("Зоя"));

    // The LLM holds back its mark until she has been erased.
    const erased = Promise.withResolvers();
    const asked = llm.on("pieces of Zoya", () => erased.promise.then(() => gemini(mark("pieces of Zoya"))));
    await learner.quiz("explain", { why: "The pieces of Zoya." });
    await eventually("the LLM to be asked", () => asked.length > 0);

    const writes = keepWriting(learner);
    t.after(writes.stop);
    await eventually("a write to land", () => writes.statuses.length > 0);
    assert.deepEqual(await server.admin.ok("DELETE", personPath(learner)), { status: "erased" });
    erased.resolve();
    await eventually("a write to be refused", () => writes.statuses.includes(404));
    await writes.stop();
    assert.deepEqual(new Set(writes.statuses), new Set([200, 404]));

    // By the time that a later write has reached D1, any of hers would have.
    await other.quiz("start");
    await eventually("a later sync", async () => (await answersInD1(course)).includes(other.id));
    assert.doesNotMatch(await answersInD1(course), /Зоя/);
    const cohort = await course.mentor.list(`${course.path}/learners`);
    const remaining = cohort.map((row) => row.learnerId);
    assert.deepEqual(remaining, [other.id]);
    for (const path of [learner.path, `${personPath(learner)}/export`]) {
      assertProblem(await learner.client.call("GET", path), 404, "learner_not_found");
    }

    const anew = await course.enrol({}, learner.id);
    assert.deepEqual(await anew.list("events"), []);
  });

  test("erasure reaches into the record of a learner who copied, and into their backup", async () => {
    const recipe = {
      deliverables: [{ id: "notes", type: "text" }],
      rubric: [{ id: "long", text: "Long", indicator: "add", check: { type: "words", deliverable: "notes", min: 5 } }],
    };
    const course = await Course.publish(server, { tasks: openTasks({ recipe }) });
    const author = await course.enrol({}, "the-author");
    const copier = await course.enrol();
    const notes =
      "I doubled two thirds of a cup by adding it to itself, which gave four thirds, and did the same with the sugar.";
    for (const learner of [author, copier]) {
      const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables: { notes } });
      await learner.graded(evaluation.id);
    }
    assert.match((await course.ticket(copier, "authorship")).summary, /the-author/);
    assert.doesNotMatch(JSON.stringify(await copier.client.ok("GET", `${personPath(copier)}/export`)), /the-author/);
    const backup = await server.admin.ok("GET", `${personPath(copier)}/backup`);
    assert.deepEqual(await server.admin.ok("DELETE", personPath(author)), { status: "erased" });
    assert.match((await course.ticket(copier, "authorship")).summary, /a learner since erased/);

    await server.admin.ok("PUT", `${personPath(copier)}/backup?replace=true`, backup);
    assert.match((await course.ticket(copier, "authorship")).summary, /a learner since erased/);
  });

  test("a long record is exported whole, backed up, erased and restored", async () => {
    const course = await Course.publish(server);
    const learner = await course.enrol({ name: "Ân \u{1F600}" });
    await learner.quiz("start");
    for (let n = 0; n < 40; n++) await learner.send("WORK_SAVED", undefined, { notes: `\uFEFF${n}я`.repeat(7000) });

    // The model's estimates fade with time, so only its version is compared.
    async function exportRecord() {
      const { courses } = await learner.client.ok("GET", `${personPath(learner)}/export`);
      return { ...courses[0], model: { version: courses[0].model.version } };
    }
    const original = await exportRecord();
    assert.deepEqual(original.events, await learner.list("events"));

    const backup = await server.admin.ok("GET", `${personPath(learner)}/backup`);
    await server.admin.ok("DELETE", personPath(learner));
    await server.admin.ok("PUT", `${personPath(learner)}/backup`, backup);
    assert.deepEqual(await exportRecord(), original);
    assert.equal((await server.admin.ok("POST", `${course.path}/rebuilds`)).checked, 1);
    await eventually("the copy in D1", async () => (await answersInD1(course)).includes("cmp1"));
  });

  test("the checks call on everything that is set", async () => {
    llm.on("is the word in the message", gemini({ word: "ready" }));
    const { ok, checks } = await server.admin.ok("POST", "/v1/checks");
    const notOK = checks.filter(({ status }) => status !== "ok" && status !== "off");
    assert.deepEqual(
      notOK.map(({ name }) => name),
      ["github"],
    );
    const passed = checks.filter(({ status }) => status === "ok").map(({ name }) => name);
    for (const name of ["database", "sandbox", "llm", "webhook", "xapi"]) assert.ok(passed.includes(name), name);
    assert.equal(ok, true);
  });

  test("the OpenAPI file is served to anyone", async () => {
    assert.deepEqual(await server.as().ok("GET", "/v1/openapi.json"), openapi);
  });

  test("the typed client's example works as written", async () => {
    await server.admin.ok("PUT", "/v1/courses/fractions", fractions);
    const enrolment = { learnerId: "ann", profile: { name: "Ann" } };
    const { token } = await server.admin.ok("POST", "/v1/courses/fractions/learners", enrolment);
    const example = firstExample(join(ROOT, "docs/api.md"), "ts", "## OpenAPI and the typed client")
      .replace("./client", new URL("../client", import.meta.url).href)
      .replace("http://127.0.0.1:8787", server.url);

    // The example runs as a module that has a token at hand, and that exports what it prints.
    const source = `
      const token = "${token}";
      export const printed = [];
      const console = { log: (text) => printed.push(text) };
      ${example}`;
    const { printed } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    assert.match(printed[0], /Where are you now/);
  });
});
