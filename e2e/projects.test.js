// Projects: fetching what a learner hands in, and checking it with rules, outside verifiers and the LLM.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertProblem, Course, eventually, openTasks } from "./support/client.js";
import { withGemini, withOpenAI } from "./support/deployments.js";
import { html, Mock, mark, openai } from "./support/mock.js";

const TABLE = html("<table><tr><th>What<tr><td>flour<tr><td>milk<tr><td>eggs</table>");
const NOTES = "I doubled the amounts";
const ESSAY =
  "My grandmother always baked this on Sundays, so I took her card, wrote each amount twice, added the two copies together and then cancelled what could be cancelled to keep the fractions tidy.";
const HAS_TABLE = criterion("table", { type: "selector", selector: "tr", min: 4 });

/** The strength of a project's evidence, and what is left of it while its authorship is in doubt. */
const TRUSTED = 0.9;
const DOUBTED = 0.27;

function criterion(id, check) {
  return {
    id,
    text: `Criterion ${id}`,
    indicator: "add",
    check: { deliverable: "site", ...check },
  };
}

let server, services, web;
before(async () => {
  web = await Mock.start();
  web.on("/table", TABLE);
  const deployment = await withOpenAI();
  ({ server, services } = deployment);
  deployment.llm.on(NOTES, openai(mark(NOTES)));
});
after(() => web.stop());

/** Enrols a learner in a course of their own, with these changes to its project. */
async function learnerWith(recipe = {}, on = server) {
  const course = await Course.publish(on, { diagnostic: undefined, tasks: openTasks({ recipe }) });
  return course.enrol();
}

/** Hands the project in, and returns the id of its evaluation. */
async function handIn(learner, site, notes = NOTES) {
  const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables: { site, notes } });
  return evaluation.id;
}

/** Hands the project in, and returns its evaluation once that is graded. */
async function grade(learner, site, notes) {
  return learner.graded(await handIn(learner, site, notes));
}

describe("projects", { concurrency: 6 }, () => {
  // The first two of these wait through every retry, so they start before the rest.
  for (const [path, reply, words] of [
    ["/hanging", { hang: true }, /did not answer/],
    ["/down", { status: 503 }, /did not answer/],
    ["/missing", { status: 404 }, /leads to no page/],
    ["/locked", { status: 403 }, /does not open for everyone/],
    ["/loop", { status: 302, headers: { Location: "/loop" } }, /keeps redirecting/],
    ["/huge", html("x".repeat(3 * 2 ** 20)), /too large/],
  ]) {
    test(`the link ${path} is a process error, which marks nothing and uses no attempt`, async () => {
      web.on(path, reply);
      const learner = await learnerWith();
      const id = await handIn(learner, web.url + path);
      await learner.quiz("decimals");
      const { outcome, score, feedback } = await learner.graded(id);
      assert.equal(outcome, "REVISE");
      assert.equal(score, null);
      assert.equal(feedback.issues[0].class, "process");
      assert.match(feedback.issues[0].text, words);
      assert.equal((await learner.get("/tasks/recipe")).attempt, 1);
      assert.ok((await learner.list("evidence")).every((piece) => piece.indicator !== "add"));
    });
  }

  test("a passing fault is retried before it counts", async () => {
    web.on("/busy", { status: 429 }, { status: 502 }, TABLE);
    const { outcome } = await grade(await learnerWith(), `${web.url}/busy`);
    assert.equal(outcome, "PASS");
  });

  test("checks and the LLM pass a project, and its snapshot outlives the site", async () => {
    web.on("/moved", { status: 301, headers: { Location: "/once" } });
    web.on("/once", TABLE, { status: 404 });
    const learner = await learnerWith();
    const { id, outcome, marks } = await grade(learner, `${web.url}/moved`);
    assert.equal(outcome, "PASS");
    const summaries = marks.map((m) => `${m.id}: ${m.score} by ${m.evaluator.kind}`);
    assert.deepEqual(summaries, ["online: 1 by rule", "table: 1 by rule", "method: 1 by llm"]);
    assert.ok(marks.every((m) => m.quote));

    for (const client of [learner.client, learner.course.mentor]) {
      const snapshot = await client.ok("GET", `${learner.path}/evaluations/${id}/snapshots/site`);
      assert.equal(snapshot.url, `${web.url}/once`);
      assert.equal(snapshot.content, TABLE.body);
    }
  });

  test("each kind of check fails a draft, and passes the revision at the same address", async () => {
    web.on("/draft", html("<!-- <table><tr><tr><tr><tr></table> --><p>Soon"), TABLE);
    const learner = await learnerWith({
      rubric: [
        criterion("eggs", { type: "contains", text: "EGGS" }),
        criterion("flour", { type: "matches", pattern: "fl.ur" }),
        criterion("length", { type: "words", min: 4 }),
        { ...HAS_TABLE, required: true },
      ],
    });
    const draft = await grade(learner, `${web.url}/draft`);
    assert.equal(draft.outcome, "REVISE");
    assert.equal(draft.feedback.issues.length, 3);
    assert.equal(draft.feedback.criteria.length, 5);
    assert.match(draft.feedback.issues[0].text, /^Criterion table.*has 0 of these, and needs at least 4/);

    const revised = await grade(learner, `${web.url}/draft`);
    assert.equal(revised.outcome, "PASS");
    assert.equal(revised.attempt, 2);
    const mended = revised.feedback.earlier.map((issue) => issue.mended);
    assert.deepEqual(mended, [true, true, true]);
  });

  test("deliverables are checked before anything is used up", async () => {
    const learner = await learnerWith();
    const send = (deliverables) => learner.post({ type: "TASK_SUBMITTED", taskId: "recipe", data: { deliverables } });
    assertProblem(await send({ site: web.url }), 422, "invalid", "data.deliverables.notes");
    assertProblem(await send({ site: "javascript:alert(1)", notes: "n" }), 422, "invalid", "data.deliverables.site");
  });

  test("a link to a private host is not fetched unless that is allowed", async () => {
    const { server: liveServer } = await withGemini();
    const requests = web.on("/private", { body: "private" });
    const learner = await learnerWith({}, liveServer);
    const { feedback } = await grade(learner, `${web.url}/private`);
    assert.match(feedback.issues[0].text, /public website/);
    assert.deepEqual(requests, []);
  });

  test("a published link that does not open is told at once", async () => {
    const learner = await learnerWith();
    await learner.send("WEBSITE_PUBLISHED", undefined, { url: `${web.url}/typo` });
    await eventually("the message", async () => {
      const messages = await learner.list("messages");
      return messages.some(({ text }) => text.includes("/typo` leads to no page"));
    });
  });

  test("the example verifier judges a file", async () => {
    const learner = await learnerWith({
      deliverables: [
        { id: "site", type: "file" },
        { id: "notes", type: "text" },
      ],
      rubric: [criterion("alt", { type: "service", service: "alt-text" })],
    });
    const { marks } = await grade(learner, { name: "index.html", content: '<img src=a alt="A"><img src=b>' });
    assert.partialDeepStrictEqual(marks[0], { score: 0.5, quote: "<img src=b>", evaluator: { name: "alt-text" } });
  });

  test("a verifier that talks nonsense marks nobody", async () => {
    const requests = services.on("/broken", { body: { score: "great" } });
    const learner = await learnerWith({ rubric: [criterion("x", { type: "service", service: "broken" })] });
    await handIn(learner, `${web.url}/table`);
    assert.match((await learner.course.ticket(learner, "grading")).summary, /gave no score/);
    assert.equal(requests[0].headers.authorization, "Bearer service-key");
  });

  test("a GitHub repository passes, fails, or could not be checked", async () => {
    const requests = services.on("/repos/ann/site", { body: { private: false, default_branch: "main" } });
    services.on("/repos/ann/site/git/trees/main", { body: { tree: [{ type: "blob", path: "index.html" }] } });
    services.on("/repos/ann/site/contents/index.html", TABLE);
    services.on("/repos/ann/secret", { body: { private: true } });
    services.on("/repos/ann/limited", { status: 403, headers: { "x-ratelimit-remaining": "0" } });
    const learner = await learnerWith({ rubric: [HAS_TABLE] });

    assert.equal((await grade(learner, "github.com/ann/secret")).outcome, "REVISE");
    assert.equal((await grade(learner, "github.com/ann/gone")).outcome, "REVISE");
    assert.equal((await grade(learner, "github.com/ann/site.git")).outcome, "PASS");
    assert.equal(requests[0].headers.authorization, "Bearer github-key");

    const id = await handIn(learner, "https://github.com/ann/limited");
    assert.match((await learner.course.ticket(learner, "grading")).summary, /rate limit/);
    assert.equal((await learner.evaluation(id)).status, "pending");
  });

  test("the folder that a link to GitHub names is marked, on a branch with a slash", async () => {
    services.on("/repos/bob/site", { body: { private: false, default_branch: "main" } });
    services.on("/repos/bob/site/git/trees/fix%2Frows", { body: { tree: [{ type: "blob", path: "week 2/index.html" }] } });
    const requests = services.on("/repos/bob/site/contents/week%202/index.html", TABLE);
    const learner = await learnerWith({ rubric: [HAS_TABLE] });
    const missing = await grade(learner, "github.com/bob/site/tree/fix/rows/week3");
    assert.match(missing.feedback.issues[0].text, /leads to no page/);
    assert.equal((await grade(learner, "github.com/bob/site/tree/fix/rows/week%202")).outcome, "PASS");
    assert.match(requests[0].url, /\?ref=fix%2Frows$/);
  });

  test("a meta refresh is followed", async () => {
    web.on("/refresh", html('<meta http-equiv="refresh" content="0; url=/table">'));
    assert.equal((await grade(await learnerWith(), `${web.url}/refresh`)).outcome, "PASS");
  });

  for (const [path, reply, reason] of [
    ["/scripted", html('<div id="root"></div><script src="app.js"></script>'), /from a script/],
    ["/challenged", { status: 403, headers: { "cf-mitigated": "challenge" } }, /not robots/],
  ]) {
    test(`the page ${path} goes to a mentor, and gives no evidence`, async () => {
      web.on(path, reply);
      const learner = await learnerWith();
      const id = await handIn(learner, web.url + path);
      assert.match((await learner.course.ticket(learner, "grading")).summary, reason);
      assert.equal((await learner.evaluation(id)).status, "pending");
      assert.deepEqual(await learner.list("evidence"), []);
    });
  }

  test("a file that was decoded wrongly is refused by name, and uses no attempt", async () => {
    const learner = await learnerWith({ deliverables: [{ id: "site", type: "file" }], rubric: [HAS_TABLE] });
    const send = (content) => {
      const deliverables = { site: { name: "menu.html", content } };
      return learner.post({ type: "TASK_SUBMITTED", taskId: "recipe", data: { deliverables } });
    };
    for (const content of ["caf\uFFFD", "c\0a\0f\0e\0"]) {
      const refusal = await send(content);
      assertProblem(refusal, 422, "invalid", "data.deliverables.site");
      assert.match(refusal.body.detail, /menu\.html.*UTF-8/);
    }
    const { body } = await send("café");
    assert.equal(body.evaluation.attempt, 1);
  });

  test("a template from a lesson is no signal", async () => {
    const lesson = {
      id: "letters",
      type: "lesson",
      title: "Letters",
      indicators: ["add"],
      body: { en: "Write one.", vi: ESSAY },
    };
    const tasks = [...openTasks({ recipe: { rubric: [HAS_TABLE] } }), lesson];
    const course = await Course.publish(server, { diagnostic: undefined, tasks });
    for (const learner of [await course.enrol(), await course.enrol()]) {
      await grade(learner, `${web.url}/table`, ESSAY);
      const [piece] = await learner.list("evidence");
      assert.equal(piece.strength, TRUSTED);
    }
  });

  test("text that is copied from another learner is found, and the copier is asked about it", async () => {
    const author = await learnerWith({ rubric: [HAS_TABLE] });
    await grade(author, `${web.url}/table`, ESSAY);
    const copier = await author.course.enrol();
    const evaluation = await grade(copier, `${web.url}/table`, ESSAY.toUpperCase());
    assert.equal(evaluation.outcome, "PASS");
    assert.equal(evaluation.authorship, undefined, "only mentors see the signal");
    assert.ok((await author.course.ticket(copier, "authorship")).summary.includes(author.id));
    assert.match((await copier.get()).task.questions[0].prompt, /GRANDMOTHER/);
    assert.notEqual((await author.get()).currentTaskId, "explain:recipe");
  });

  test("starter text is no signal, but a copied example is", async () => {
    async function strengthOfEssay(learner) {
      await grade(learner, `${web.url}/table`, ESSAY);
      const [piece] = await learner.list("evidence");
      return piece.strength;
    }
    const first = await learnerWith({ rubric: [HAS_TABLE], starter: ESSAY });
    assert.equal(await strengthOfEssay(first), TRUSTED);
    const second = await first.course.enrol();
    assert.equal(await strengthOfEssay(second), TRUSTED);
    const copier = await learnerWith({ rubric: [HAS_TABLE], example: ESSAY });
    assert.equal(await strengthOfEssay(copier), DOUBTED);
  });
});
