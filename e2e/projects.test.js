import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { assertProblem, Course, eventually, openTasks } from "./support/client.js";
import { Mock, mark, openai, startLLM } from "./support/mock.js";
import { Server } from "./support/server.js";

const html = (body) => ({ headers: { "Content-Type": "text/html" }, body });
const TABLE = html("<table><tr><th>What<tr><td>flour<tr><td>milk<tr><td>eggs</table>");
const NOTES = "I doubled the amounts";
const ESSAY =
  "My grandmother always baked this on Sundays, so I took her card, wrote each amount twice, added the two copies together and then cancelled what could be cancelled to keep the fractions tidy.";
const criterion = (id, check, more = {}) => ({
  id,
  text: `Criterion ${id}`,
  indicator: "add",
  check: { deliverable: "site", ...check },
  ...more,
});
const TABLE_ONLY = [criterion("table", { type: "selector", selector: "tr", min: 4 })];

async function submit(learner, site, notes = NOTES) {
  return (await learner.send("TASK_SUBMITTED", "recipe", { deliverables: { site, notes } })).evaluation.id;
}

async function learnerWith(server, recipe = {}) {
  return (await Course.publish(server, { diagnostic: undefined, tasks: openTasks({ recipe }) })).enrol();
}

describe("projects", { concurrency: 12 }, () => {
  let web, llm, verifier, server;
  before(async () => {
    [web, llm] = [await Mock.start(), await startLLM()];
    verifier = spawn(process.execPath, ["--no-warnings", "examples/verifier.ts", "0"], { cwd: ROOT });
    const services = {
      "alt-text": { url: String(await once(verifier.stdout, "data")).trim() },
      broken: { url: `${web.url}/service`, authorization: "Bearer service-key" },
    };
    server = await Server.start({
      ALLOW_PRIVATE_FETCH: true,
      SERVICES: JSON.stringify(services),
      GITHUB_API_URL: web.url,
      GITHUB_TOKEN: "github-key",
      LLM_PROVIDER: "openai",
      LLM_BASE_URL: llm.url,
      LLM_MODEL: "m",
    });
    llm.on(NOTES, openai(mark(NOTES)));
    web.on("/table", TABLE);
  });
  after(async () => {
    await server.stop();
    verifier.kill();
    for (const mock of [web, llm]) mock.stop();
  });

  test("checks and the LLM pass a project, and its snapshot outlives the site", async () => {
    web.on("/moved", { status: 301, headers: { Location: "/once" } });
    web.on("/once", TABLE, { status: 404 });
    const learner = await learnerWith(server);
    const { id, outcome, marks } = await learner.graded(await submit(learner, `${web.url}/moved`));
    assert.equal(outcome, "PASS");
    assert.deepEqual(
      marks.map((m) => [m.id, m.score, m.evaluator.kind, Boolean(m.quote)]),
      [
        ["online", 1, "rule", true],
        ["table", 1, "rule", true],
        ["method", 1, "llm", true],
      ],
    );
    for (const client of [learner.client, learner.course.mentor]) {
      const snapshot = await client.ok("GET", `${learner.path}/evaluations/${id}/snapshots/site`);
      assert.deepEqual([snapshot.url, snapshot.content], [`${web.url}/once`, TABLE.body]);
    }
  });

  test("a revision supersedes the evidence, and feedback says what was mended", async () => {
    web.on("/draft", html("<!-- <table><tr><tr><tr><tr></table> --><p>Soon"), TABLE);
    const others = [
      criterion("eggs", { type: "contains", text: "EGGS" }),
      criterion("m", { type: "matches", pattern: "fl.ur" }),
      criterion("w", { type: "words", min: 4 }),
    ];
    const learner = await learnerWith(server, { rubric: [...others, { ...TABLE_ONLY[0], required: true }] });
    const draft = await learner.graded(await submit(learner, `${web.url}/draft`));
    assert.deepEqual([draft.outcome, draft.feedback.issues.length, draft.feedback.criteria.length], ["REVISE", 3, 5]);
    assert.match(draft.feedback.issues[0].text, /^Criterion table.*0 found, 4 needed/);
    const revised = await learner.graded(await submit(learner, `${web.url}/draft`));
    assert.deepEqual(
      [revised.outcome, revised.attempt, revised.feedback.earlier.map((e) => e.mended)],
      ["PASS", 2, [true, true, true]],
    );
    const [first, second] = await learner.list("evidence");
    assert.deepEqual([second.supersedes, second.independent], [first.id, true]);
  });

  test("used-up attempts, or a weak prerequisite, end in REMEDIATE", async () => {
    web.on("/empty", html("<p>Soon"));
    const learner = await learnerWith(server, { rubric: TABLE_ONLY });
    for (const outcome of ["REVISE", "REVISE", "REMEDIATE"]) {
      assert.equal((await learner.graded(await submit(learner, `${web.url}/empty`))).outcome, outcome);
    }
    const weak = await learner.course.enrol();
    await weak.quiz("comparing", { cmp2: "b", cmp3: "a", name: "top", whole: false, halves: ["b"] });
    assert.equal((await weak.graded(await submit(weak, `${web.url}/empty`))).outcome, "REMEDIATE");
  });

  for (const [path, reply, words] of [
    ["/missing", { status: 404 }, /leads to no page/],
    ["/locked", { status: 403 }, /does not open for everyone/],
    ["/loop", { status: 302, headers: { Location: "/loop" } }, /keeps redirecting/],
    ["/huge", html("x".repeat(3 * 2 ** 20)), /too large/],
    ["/down", { status: 503 }, /did not answer/],
    ["/hanging", { hang: true }, /did not answer/],
  ]) {
    test(`the link ${path} is a process error, which marks nothing and uses no attempt`, async () => {
      web.on(path, reply);
      const learner = await learnerWith(server);
      const id = await submit(learner, web.url + path);
      await learner.quiz("decimals");
      const { outcome, score, feedback } = await learner.graded(id);
      assert.deepEqual([outcome, score, feedback.issues[0].class], ["REVISE", null, "process"]);
      assert.match(feedback.issues[0].text, words);
      assert.equal((await learner.get("/tasks/recipe")).attempt, 1);
      assert.ok((await learner.list("evidence")).every((piece) => piece.indicator !== "add"));
    });
  }

  test("a passing fault is retried before it counts", async () => {
    web.on("/busy", { status: 429 }, { status: 502 }, TABLE);
    const learner = await learnerWith(server);
    assert.equal((await learner.graded(await submit(learner, `${web.url}/busy`))).outcome, "PASS");
  });

  test("deliverables are checked before anything is used up", async () => {
    const learner = await learnerWith(server);
    const send = (deliverables) => learner.post({ type: "TASK_SUBMITTED", taskId: "recipe", data: { deliverables } });
    assertProblem(await send({ site: web.url }), 422, "invalid", "data.deliverables.notes");
    assertProblem(await send({ site: "javascript:alert(1)", notes: "n" }), 422, "invalid", "data.deliverables.site");
  });

  test("a published link that does not open is told at once", async () => {
    const learner = await learnerWith(server);
    await learner.send("WEBSITE_PUBLISHED", undefined, { url: `${web.url}/typo` });
    await eventually("the message", async () =>
      (await learner.list("messages")).some((m) => m.text.includes("/typo` leads to no page")),
    );
  });

  test("the example verifier judges a file", async () => {
    const deliverables = [
      { id: "site", type: "file" },
      { id: "notes", type: "text" },
    ];
    const learner = await learnerWith(server, {
      deliverables,
      rubric: [criterion("alt", { type: "service", service: "alt-text" })],
    });
    const { marks } = await learner.graded(
      await submit(learner, { name: "index.html", content: '<img src=a alt="A"><img src=b>' }),
    );
    assert.deepEqual([marks[0].score, marks[0].quote, marks[0].evaluator.name], [0.5, "<img src=b>", "alt-text"]);
  });

  test("a verifier that talks nonsense marks nobody", async () => {
    const requests = web.on("/service", { body: { score: "great" } });
    const learner = await learnerWith(server, { rubric: [criterion("x", { type: "service", service: "broken" })] });
    await submit(learner, `${web.url}/table`);
    assert.match((await learner.course.ticket(learner, "grading")).summary, /gave no score/);
    assert.equal(requests[0].headers.authorization, "Bearer service-key");
  });

  test("a GitHub repository passes, fails, or could not be checked", async () => {
    const requests = web.on("/repos/ann/site", { body: { private: false, default_branch: "main" } });
    web.on("/repos/ann/site/git/trees/main", { body: { tree: [{ type: "blob", path: "index.html" }] } });
    web.on("/repos/ann/site/contents/index.html", TABLE);
    web.on("/repos/ann/secret", { body: { private: true } });
    web.on("/repos/ann/limited", { status: 403, headers: { "x-ratelimit-remaining": "0" } });
    const learner = await learnerWith(server, { rubric: TABLE_ONLY });
    const outcomes = [];
    for (const name of ["secret", "gone", "site.git"])
      outcomes.push((await learner.graded(await submit(learner, `github.com/ann/${name}`))).outcome);
    assert.deepEqual(outcomes, ["REVISE", "REVISE", "PASS"]);
    assert.equal(requests[0].headers.authorization, "Bearer github-key");
    const id = await submit(learner, "https://github.com/ann/limited");
    assert.match((await learner.course.ticket(learner, "grading")).summary, /rate limit/);
    assert.equal((await learner.evaluation(id)).status, "pending");
  });

  test("copied text asks for an explanation and weakens the evidence until it comes", async () => {
    const author = await learnerWith(server, { rubric: TABLE_ONLY });
    await author.graded(await submit(author, `${web.url}/table`, ESSAY));
    const copier = await author.course.enrol();
    const graded = await copier.graded(await submit(copier, `${web.url}/table`, ESSAY.toUpperCase()));
    assert.deepEqual([graded.outcome, graded.authorship], ["PASS", undefined]);
    assert.ok((await author.course.ticket(copier, "authorship")).summary.includes(author.id));
    assert.notEqual((await author.get()).currentTaskId, "explain:recipe");

    llm.on("twice a half is a whole", openai(mark("twice a half")));
    const { task } = await copier.get();
    assert.match(task.questions[0].prompt, /GRANDMOTHER/);
    await copier.graded((await copier.quiz(task.id, { explain: "Because twice a half is a whole." })).evaluation.id);
    const [weak, restored] = await copier.list("evidence");
    assert.deepEqual([weak.strength, restored.strength, restored.supersedes], [0.27, 0.9, weak.id]);
  });

  test("starter text is no signal, but a copied example is", async () => {
    const first = await learnerWith(server, { rubric: TABLE_ONLY, starter: ESSAY });
    const copier = await learnerWith(server, { rubric: TABLE_ONLY, example: ESSAY });
    const strengths = [];
    for (const learner of [first, await first.course.enrol(), copier]) {
      await learner.graded(await submit(learner, `${web.url}/table`, ESSAY));
      strengths.push((await learner.list("evidence"))[0].strength);
    }
    assert.deepEqual(strengths, [0.9, 0.9, 0.27]);
  });

  test("a good product beside failing answers is a signal, which a mentor can clear", async () => {
    const learner = await learnerWith(server, { rubric: TABLE_ONLY });
    await learner.quiz("adding", { add2: "a", add3: "c", add4: "b" });
    await learner.graded(await submit(learner, `${web.url}/table`));
    const ticket = await learner.course.ticket(learner, "authorship");
    const { currentTaskId } = await learner.fromMentor("MENTOR_REPLIED", {
      text: "We talked it through.",
      ticketId: ticket.id,
      resolve: true,
    });
    assert.notEqual(currentTaskId, "explain:recipe");
    assert.equal((await learner.list("evidence")).at(-1).strength, 0.9);
  });
});
