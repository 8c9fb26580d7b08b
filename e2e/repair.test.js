// What an operator does to a running school: regrade, report, export, erase, restore and check.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../tools/wrangler.ts";
import { assertProblem, Course, eventually, fractions, openTasks } from "./support/client.js";
import { Mock, mark, openai, startLLM } from "./support/mock.js";
import { openapi } from "./support/openapi.js";
import { Server } from "./support/server.js";

let server, llm, school, statements;

before(async () => {
  [llm, school] = await Promise.all([startLLM(), Mock.start()]);
  statements = school.on("/xapi/statements", { body: [] });
  school.on("/hook", {});
  server = await Server.start({
    LLM_PROVIDER: "openai",
    LLM_MODEL: "m",
    LLM_BASE_URL: llm.url,
    XAPI_ENDPOINT: `${school.url}/xapi`,
    XAPI_AUTH: "Basic a2V5",
    WEBHOOK_URL: `${school.url}/hook`,
    WEBHOOK_SECRET: `whsec_${"A".repeat(32)}`,
  });
});

after(async () => {
  await server.stop();
  llm.stop();
  school.stop();
});

const personPath = (learner) => `/v1/learners/${encodeURIComponent(learner.id)}`;

const statementsOf = (learner) =>
  statements.flatMap(({ text }) => JSON.parse(text || "[]")).filter(({ actor }) => actor.account.name === learner.id);

describe("running a school", { concurrency: true }, () => {
  test("a wrong key is repaired for a cohort", async () => {
    const questions = fractions.questions.map((q) => (q.id === "add2" ? { ...q, answer: "a" } : q));
    const course = await Course.publish(server, { questions, tasks: openTasks() });
    const cohort = await Promise.all(Array.from({ length: 12 }, () => course.enrol()));
    const wronged = cohort.slice(2);
    await Promise.all(wronged.map((learner) => learner.quiz("adding", { add2: "b" })));
    await cohort[0].quiz("adding", { add2: "c" });
    const { evaluation } = await cohort[1].quiz("adding", { add2: "b" });
    await cohort[1].fromMentor("MENTOR_GRADED", { evaluationId: evaluation.id, marks: [{ id: "add2", score: 0.8 }] });
    await server.admin.ok("PUT", course.path, { ...course.content, questions: fractions.questions });

    for (const dryRun of [true, false]) {
      assert.equal((await wronged[0].list("evaluations"))[0].outcome, "REVISE");
      const done = await server.admin.ok("POST", `${course.path}/regrades`, { questionId: "add2", dryRun });
      assert.deepEqual(done.items.map((item) => item.learnerId).sort(), wronged.map((learner) => learner.id).sort());
      assert.deepEqual([done.checked, done.spared, done.failed, done.next], [12, 1, [], null]);
    }
    for (const learner of wronged) {
      assert.equal((await learner.list("evaluations"))[0].outcome, "PASS");
      assert.ok((await learner.list("messages")).some(({ text }) => text.includes("key to question 1")));
    }
    await eventually("the corrected answers in D1", async () => {
      const rows = (await course.mentor.ok("GET", `${course.path}/answers.csv`)).split("\r\n");
      return rows.filter((row) => row.endsWith(",add2,add,1")).length === 11 && rows.length === 2 + 12 * 3;
    });
    assert.equal((await course.mentor.ok("GET", `${course.path}/report.csv`)).trim().split("\r\n").length, 1 + 12);
    await eventually("the failure to be voided", () => {
      const told = statementsOf(wronged[0]);
      const failure = told.find(({ verb }) => verb.id.endsWith("/failed"));
      return told.some(({ object }) => object.id === failure?.id) && told.some(({ verb }) => verb.id.endsWith("/passed"));
    });
  });

  test("an erased learner stays erased with writes in flight, and can start anew", async () => {
    const course = await Course.publish(server, { tasks: openTasks() });
    const [learner, other] = [await course.enrol({}, "Зоя/1@example.org"), await course.enrol()];
    await learner.quiz("start");
    await eventually("her answers in D1", async () =>
      (await course.mentor.ok("GET", `${course.path}/answers.csv`)).includes("Зоя"),
    );
    const erased = Promise.withResolvers();
    const asked = llm.on("pieces of Zoya", () => erased.promise.then(() => openai(mark("pieces of Zoya"))));
    await learner.quiz("explain", { why: "The pieces of Zoya." });
    await eventually("the LLM to be asked", () => asked.length > 0);

    const observe = { type: "MENTOR_OBSERVED", data: { indicator: "add", score: 1, note: "Good." } };
    const write = async (_, n) => {
      await sleep(5 * n);
      return (await learner.post({ id: `w${n}`, ...observe }, server.admin)).status;
    };
    const writes = Promise.all(Array.from({ length: 30 }, write));
    await sleep(50);
    assert.deepEqual(await server.admin.ok("DELETE", personPath(learner)), { status: "erased" });
    erased.resolve();
    assert.ok((await writes).every((status) => status === 200 || status === 404));

    // By the time that a later write has reached D1, any of hers would have.
    await other.quiz("start");
    const answers = await eventually("a later sync", async () => {
      const file = await course.mentor.ok("GET", `${course.path}/answers.csv`);
      return file.includes(other.id) && file;
    });
    assert.ok(!answers.includes("Зоя"));
    assert.deepEqual(
      (await course.mentor.list(`${course.path}/learners`)).map((row) => row.learnerId),
      [other.id],
    );
    for (const path of [learner.path, `${personPath(learner)}/export`]) {
      assertProblem(await learner.client.call("GET", path), 404, "learner_not_found");
    }
    assert.deepEqual(await (await course.enrol({}, learner.id)).list("events"), []);
  });

  test("erasure reaches into the record of a learner who copied", async () => {
    const rubric = [{ id: "long", text: "Long", indicator: "add", check: { type: "words", deliverable: "notes", min: 5 } }];
    const course = await Course.publish(server, {
      tasks: openTasks({ recipe: { deliverables: [{ id: "notes", type: "text" }], rubric } }),
    });
    const [author, copier] = [await course.enrol({}, "the-author"), await course.enrol()];
    const notes =
      "I doubled two thirds of a cup by adding it to itself, which gave four thirds, and did the same with the sugar.";
    for (const learner of [author, copier]) {
      await learner.graded((await learner.send("TASK_SUBMITTED", "recipe", { deliverables: { notes } })).evaluation.id);
    }
    assert.match((await course.ticket(copier, "authorship")).summary, /the-author/);
    assert.doesNotMatch(JSON.stringify(await copier.client.ok("GET", `${personPath(copier)}/export`)), /the-author/);
    assert.deepEqual(await server.admin.ok("DELETE", personPath(author)), { status: "erased" });
    assert.match((await course.ticket(copier, "authorship")).summary, /a learner since erased/);
  });

  test("a long record is exported whole, backed up, erased and restored", async () => {
    const course = await Course.publish(server);
    const learner = await course.enrol({ name: "Ân \u{1F600}" });
    await learner.quiz("start");
    for (let n = 0; n < 40; n++) await learner.send("WORK_SAVED", undefined, { draft: `\uFEFF${n}я`.repeat(7000) });
    const exported = async () => (await learner.client.ok("GET", `${personPath(learner)}/export`)).courses;
    const before = await exported();
    assert.deepEqual(before[0].events, await learner.list("events"));

    const backup = await server.admin.ok("GET", `${personPath(learner)}/backup`);
    await server.admin.ok("DELETE", personPath(learner));
    await server.admin.ok("PUT", `${personPath(learner)}/backup`, backup);
    const [{ model, ...restored }, { model: earlier, ...original }] = [(await exported())[0], before[0]];
    assert.deepEqual([restored, model.version], [original, earlier.version]);
    assert.equal((await server.admin.ok("POST", `${course.path}/rebuilds`)).checked, 1);
    await eventually("the copy in D1", async () =>
      (await course.mentor.ok("GET", `${course.path}/answers.csv`)).includes("cmp1"),
    );
  });

  test("the checks call on everything that is set", async () => {
    llm.on("ready", openai({ word: "ready" }));
    const { ok, checks } = await server.admin.ok("POST", "/v1/checks");
    assert.deepEqual([ok, checks.length, checks.filter(({ status }) => status !== "ok")], [true, 6, []]);
  });

  test("the OpenAPI file is served to anyone", async () => {
    assert.deepEqual(await server.as().ok("GET", "/v1/openapi.json"), openapi);
  });

  test("the typed client's example works as written", async () => {
    await server.admin.ok("PUT", "/v1/courses/fractions", fractions);
    const { token } = await server.admin.ok("POST", "/v1/courses/fractions/learners", {
      learnerId: "ann",
      profile: { name: "Ann" },
    });
    const example = readFileSync(join(ROOT, "docs/api.md"), "utf8")
      .match(/```ts\n(.*?)```/s)[1]
      .replace("./client", new URL("../client", import.meta.url).href)
      .replace("http://127.0.0.1:8787", server.url);
    const source = `const token = "${token}"; export const said = []; const console = { log: (text) => said.push(text) };\n${example}`;
    const { said } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    assert.match(said[0], /Where are you now/);
  });
});
