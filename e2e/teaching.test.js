import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Course, fractions, openTasks } from "./support/client.js";
import { Mock } from "./support/mock.js";
import { Server } from "./support/server.js";

const TRAPS = Object.fromEntries(fractions.questions.map((q) => [q.id, q.options?.find((o) => o.misconception)?.id]));
const traps = (...ids) => Object.fromEntries(ids.map((id) => [id, TRAPS[id]]));

describe("teaching with no LLM", { concurrency: 4 }, () => {
  let server, course;
  before(async () => {
    server = await Server.start();
    const singles = ["add1", "add2"].map((id) => ({ id: `only-${id}`, type: "quiz", title: id, questions: [id] }));
    course = await Course.publish(server, { diagnostic: undefined, tasks: [...openTasks(), ...singles] });
  });
  after(() => server.stop());

  const statuses = async (learner) => (await learner.get("/model")).misconceptions.map((m) => `${m.id} ${m.status}`);

  async function probe(learner, fallIn) {
    const { task } = await learner.get();
    assert.deepEqual([task.type, task.id], ["quiz", "probe:add"]);
    return learner.quiz(task.id, fallIn ? traps(...task.questions.map((q) => q.id)) : {});
  }

  test("a misconception is suspected, confirmed, remedied, resolved, recurs and is resolved again", async () => {
    const learner = await course.enrol();
    await learner.quiz("only-add1", traps("add1"));
    assert.deepEqual(await statuses(learner), [], "one sign is a slip");
    await learner.quiz("only-add2", traps("add2"));
    assert.deepEqual(await statuses(learner), ["add-across SUSPECTED"]);

    const { evaluation, currentTaskId } = await probe(learner, true);
    assert.deepEqual(
      [evaluation.outcome, evaluation.feedback.issues[0].class, currentTaskId],
      ["REMEDIATE", "misconception", "same-pieces"],
    );
    assert.deepEqual(await statuses(learner), ["add-across CONFIRMED"]);
    await learner.send("TASK_SUBMITTED");
    await probe(learner, false);
    assert.deepEqual(await statuses(learner), ["add-across RESOLVED"]);

    assert.equal((await learner.quiz("only-add1", traps("add1"))).currentTaskId, "same-pieces");
    assert.deepEqual(await statuses(learner), ["add-across RECURRED"]);
    await learner.send("TASK_SUBMITTED");
    await probe(learner, false);
    assert.deepEqual(await statuses(learner), ["add-across RESOLVED"]);

    const ledger = (await learner.list("evidence")).map((piece) => piece.id);
    const changes = (await learner.list("decisions")).flatMap((decision) => decision.misconceptions ?? []);
    assert.deepEqual(
      changes.map((change) => change.evidence.filter((id) => ledger.includes(id)).length),
      [2, 1, 2, 1, 2],
    );
  });

  test("a right answer to the probe dismisses it, and two new signs bring it back", async () => {
    const learner = await course.enrol();
    await learner.quiz("adding", traps("add2", "add3"));
    await probe(learner, false);
    assert.deepEqual(await statuses(learner), ["add-across DISMISSED"]);
    await learner.quiz("only-add1", traps("add1"));
    assert.deepEqual(await statuses(learner), ["add-across DISMISSED"]);
    await learner.quiz("only-add2", traps("add2"));
    assert.deepEqual(await statuses(learner), ["add-across SUSPECTED"]);
  });

  test("guesses are no signs, and confident mistakes with no known cause are an unnamed one", async () => {
    const learner = await course.enrol();
    await learner.quiz("adding", traps("add2", "add3", "add4"), 0.3);
    assert.deepEqual(await statuses(learner), []);
    await learner.quiz("decimals", { dec2: 3.4, dec3: 1.8 }, 0.8);
    assert.deepEqual(await statuses(learner), ["unnamed:decimal SUSPECTED"]);
  });

  test("an appeal reaches a mentor, whose correction supersedes the evidence and all that followed from it", async () => {
    const learner = await course.enrol();
    const { evaluation } = await learner.quiz("adding", traps("add2", "add3"));
    await learner.send("APPEAL_REQUESTED", undefined, { evaluationId: evaluation.id, text: "I ticked the wrong boxes." });
    assert.equal((await course.ticket(learner, "appeal")).evaluationId, evaluation.id);
    const grade = (score) =>
      learner.fromMentor("MENTOR_GRADED", { evaluationId: evaluation.id, marks: ["add2", "add3"].map((id) => ({ id, score })) });

    assert.equal((await grade(1)).evaluation.outcome, "PASS");
    const evidence = await learner.list("evidence");
    assert.deepEqual(
      evidence.slice(3).map((p) => [p.supersedes, p.at, p.independent]),
      evidence.slice(0, 2).map((p) => [p.id, p.at, true]),
    );
    assert.deepEqual([await statuses(learner), (await learner.get("/model")).indicators.add.level], [[], 2]);
    await course.ticket(learner, "appeal", "resolved");

    await grade(0);
    assert.deepEqual(
      [(await learner.get("/model")).indicators.add.level, (await learner.get("/tasks/adding")).passed],
      [0, false],
    );
  });

  test("feedback is in the learner's language", async () => {
    for (const [locale, words] of [
      ["vi", /^Câu 1: chưa đúng/],
      ["ru", /^Вопрос 1: пока неверно/],
      ["de", /^Question 1/],
    ]) {
      const { evaluation } = await (await course.enrol({ locale })).quiz("comparing", {
        cmp2: "b",
        name: "",
        whole: false,
        halves: ["b"],
      });
      assert.deepEqual(
        evaluation.feedback.issues.map((issue) => issue.class),
        ["factual", "factual", "factual"],
      );
      assert.match(evaluation.feedback.issues[0].text, words);
    }
  });

  test("an open answer is kept and goes to a mentor at once", async () => {
    const learner = await course.enrol();
    const { evaluation } = await learner.quiz("explain", { why: "Same pieces." });
    assert.equal((await course.ticket(learner, "grading")).evaluationId, evaluation.id);
    const detail = await course.mentor.ok("GET", `${learner.path}/evaluations/${evaluation.id}`);
    assert.deepEqual(
      [detail.status, detail.marks[0].answer, detail.keys.why.answer],
      ["pending", "Same pieces.", course.key("why")],
    );
  });

  test("a link to a private host is not fetched unless that is allowed", async (t) => {
    const web = await Mock.start();
    t.after(() => web.stop());
    const requests = web.on("/", { body: "private" });
    const learner = await course.enrol();
    const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables: { site: `${web.url}/`, notes: "n" } });
    assert.match((await learner.graded(evaluation.id)).feedback.issues[0].text, /public website/);
    assert.equal(requests.length, 0);
  });
});
