// The learner's loop on the real runtime. Its teaching rules are told as stories, in domain/stories.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { Course, eventually, fractions, openTasks } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";

let server, course;
before(async () => {
  ({ server } = await withoutLLM());
  course = await Course.publish(server);
});

describe("the learner loop", { concurrency: 4 }, () => {
  test("enrolment gives the diagnostic and a token, and changes nothing when repeated", async () => {
    const learnerId = "Mai/Trần 1@example.org";
    const enrol = (profile) => server.admin.call("POST", `${course.path}/learners`, { learnerId, profile });
    const first = await enrol({ name: "Mai", locale: "vi", timeZone: "Asia/Ho_Chi_Minh" });
    const { token, ...reply } = first.body;
    assert.equal(first.status, 201);
    assert.deepEqual(reply, {
      learnerId,
      learnerModelVersion: 1,
      currentTaskId: "start",
      diagnosticStatus: "pending",
    });

    const again = await enrol({ name: "Other" });
    assert.equal(again.status, 200);
    const learner = await server.as(token).ok("GET", `${course.path}/learners/${encodeURIComponent(learnerId)}`);
    assert.equal(learner.profile.name, "Mai");
    assert.equal(learner.task.id, "start");
    assert.equal(learner.nextAction.type, "ASSIGN_TASK");
    assert.match(learner.nextAction.rationale, /câu hỏi/);
  });

  for (const id of ["the-same-id", undefined]) {
    test(`twenty copies of an event at once count once, with id ${id}`, async () => {
      const learner = await course.enrol();
      const event = { id, type: "QUIZ_COMPLETED", taskId: "comparing", data: { answers: [{ questionId: "cmp2", answer: "c" }] } };
      const replies = await Promise.all(Array.from({ length: 20 }, () => learner.post(event)));
      const bodies = replies.map((reply) => reply.body);
      const original = bodies.find((body) => body.duplicate === false);
      const copies = bodies.filter((body) => body !== original);
      assert.deepEqual(copies, Array(19).fill({ ...original, duplicate: true }));

      assert.equal((await learner.list("evaluations")).length, 1);
      const evidence = await learner.list("evidence");
      assert.equal(evidence.filter((piece) => piece.questionId === "cmp2").length, 1);
    });
  }

  test("only a change makes a new version of a course, which a learner takes up after the open attempt", async () => {
    const edited = await Course.publish(server);
    const learner = await edited.enrol();
    assert.equal((await server.admin.ok("PUT", edited.path, edited.content)).version, 1);
    const questions = fractions.questions.map((q) => (q.id === "cmp1" ? { ...q, answer: "c" } : q));
    assert.equal((await server.admin.ok("PUT", edited.path, { ...edited.content, questions })).version, 2);
    assert.equal((await learner.quiz("start")).evaluation.score, 1);
    assert.equal((await learner.get()).task.courseVersion, 2);
  });

  test("an open answer reaches a mentor, who sees it beside its key", async () => {
    const unlocked = await Course.publish(server, { tasks: openTasks() });
    const learner = await unlocked.enrol();
    const { evaluation } = await learner.quiz("explain", { why: "Same pieces." });
    assert.equal((await unlocked.ticket(learner, "grading")).evaluationId, evaluation.id);
    const detail = await unlocked.mentor.ok("GET", `${learner.path}/evaluations/${evaluation.id}`);
    assert.equal(detail.status, "pending");
    assert.equal(detail.marks[0].answer, "Same pieces.");
    assert.equal(detail.keys.why.answer, unlocked.key("why"));
  });

  test("the cohort list follows in D1", async () => {
    const name = "Робин <b>'); --";
    const own = await Course.publish(server);
    const learner = await own.enrol({ name });
    await learner.quiz("start");
    const row = await eventually("the sync", async () => {
      const cohort = await own.mentor.list(`${own.path}/learners`);
      return cohort.find(({ learnerModelVersion }) => learnerModelVersion === 2);
    });
    assert.equal(row.learnerId, learner.id);
    assert.equal(row.name, name);
  });

  test("a bank of 5,000 questions is stored in chunks and served", async () => {
    const filler = "Phân số nào lớn hơn? ".repeat(10);
    const bank = Array.from({ length: 5000 }, (_, n) => ({ ...fractions.questions[0], id: `bank${n}`, prompt: `${filler}${n}` }));
    const large = await Course.publish(server, {
      questions: [...fractions.questions, ...bank],
      tasks: [...fractions.tasks, { id: "last", type: "quiz", title: "Last", questions: ["bank4999"] }],
    });
    const learner = await large.enrol();
    const indented = JSON.stringify(large.content, null, 4);
    assert.ok(indented.length > 4 * 2 ** 20);
    assert.equal((await server.admin.ok("PUT", large.path, indented)).version, 1);
    assert.equal((await learner.get("/tasks/last")).questions[0].prompt, `${filler}4999`);
    assert.equal((await learner.quiz("last")).evaluation.outcome, "PASS");
  });

  test("the cron sweep runs", async () => {
    const response = await fetch(`${server.url}/cdn-cgi/handler/scheduled`);
    assert.ok(response.ok);
    await eventually("the sweep's log line", () => server.log.includes('"msg":"sweep"'));
    assert.doesNotMatch(server.log, /"level":"ERROR"/);
  });
});
