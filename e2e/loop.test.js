import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertProblem, Course, eventually, fractions } from "./support/client.js";
import { Server } from "./support/server.js";

describe("the learner loop", { concurrency: 4 }, () => {
  let server, course;
  before(async () => {
    server = await Server.start();
    course = await Course.publish(server);
  });
  after(() => server.stop());

  test("enrolment gives the diagnostic and a token, and changes nothing when repeated", async () => {
    const body = { learnerId: "Mai/Trần 1@example.org", profile: { name: "Mai", locale: "vi", timeZone: "Asia/Ho_Chi_Minh" } };
    const first = await server.admin.call("POST", `${course.path}/learners`, body);
    const { token, ...reply } = first.body;
    assert.equal(first.status, 201);
    assert.deepEqual(reply, {
      learnerId: body.learnerId,
      learnerModelVersion: 1,
      currentTaskId: "start",
      diagnosticStatus: "pending",
    });

    const again = await server.admin.call("POST", `${course.path}/learners`, { ...body, profile: { name: "Other" } });
    assert.equal(again.status, 200);
    const learner = await server.as(token).ok("GET", `${course.path}/learners/${encodeURIComponent(body.learnerId)}`);
    assert.deepEqual([learner.profile.name, learner.nextAction.type, learner.task.id], ["Mai", "ASSIGN_TASK", "start"]);
    assert.match(learner.nextAction.rationale, /câu hỏi/);
  });

  test("one right answer moves confidence and no level; three independent ones raise it", async () => {
    const learner = await course.enrol();
    const before = (await learner.get("/model")).indicators.compare;
    await learner.quiz("start");
    const once = (await learner.get("/model")).indicators.compare;
    assert.equal(once.level, 0);
    assert.ok(once.confidence > before.confidence);
    await learner.quiz("comparing");
    assert.ok((await learner.get("/model")).indicators.compare.level >= 2);
  });

  test("one right answer given three times is one independent piece", async () => {
    const tasks = [...fractions.tasks, { id: "one", type: "quiz", title: "One", questions: ["cmp4"] }];
    const learner = await (await Course.publish(server, { tasks })).enrol();
    await learner.quiz("one");
    const first = (await learner.get("/model")).indicators.compare;
    await learner.quiz("one");
    await learner.quiz("one");
    assert.deepEqual(
      (await learner.list("evidence")).map((p) => p.independent),
      [true, false, false],
    );
    assert.deepEqual((await learner.get("/model")).indicators.compare, first);
    assert.equal(first.level, 0);
  });

  test("prerequisites come first, all the way to the goal", async () => {
    const learner = await (await Course.publish(server, { goals: [{ id: "g", title: "Add", targets: { add: 2 } }] })).enrol();
    assertProblem(await learner.post({ type: "TASK_STARTED", taskId: "adding" }), 409, "task_locked");
    const path = [];
    for (let now = await learner.get(); now.task; now = await learner.get()) {
      path.push(now.task.id);
      await (now.task.type === "lesson" ? learner.send("TASK_SUBMITTED") : learner.quiz(now.task.id));
    }
    assert.deepEqual(path, ["start", "comparing", "adding"]); // right answers skip the lessons
    assert.equal((await learner.get()).nextAction.type, "DONE");
    const beginner = await learner.course.enrol();
    assert.equal((await beginner.send("QUIZ_COMPLETED", "start", { answers: [] })).currentTaskId, "parts");
  });

  for (const id of ["the-same-id", undefined]) {
    test(`twenty copies of an event at once count once, with id ${id}`, async () => {
      const learner = await course.enrol();
      const event = { id, type: "QUIZ_COMPLETED", taskId: "comparing", data: { answers: [{ questionId: "cmp2", answer: "c" }] } };
      const replies = await Promise.all(Array.from({ length: 20 }, () => learner.post(event)));
      assert.equal(replies.filter((r) => r.body.duplicate === false).length, 1);
      for (const { body } of replies) assert.deepEqual({ ...body, duplicate: true }, { ...replies[0].body, duplicate: true });
      assert.equal((await learner.list("evaluations")).length, 1);
      assert.equal((await learner.list("evidence")).filter((p) => p.questionId === "cmp2").length, 1);
    });
  }

  test("a reminder arrives by alarm, with no request", async () => {
    const learner = await (await Course.publish(server, { policy: { idleAfter: "1s" } })).enrol();
    await sleep(8000);
    const askedAt = Date.now();
    const reminders = (await learner.list("messages")).filter((m) => m.kind === "reminder");
    assert.equal(reminders.length, 1);
    assert.ok(Date.parse(reminders[0].at) < askedAt, "it was sent before anyone asked");
  });

  test("a course with nothing left opens one stuck ticket, and a new version plans again", async () => {
    const small = { goals: [{ id: "g", title: "Expert", targets: { decimal: 4 } }], diagnostic: undefined, misconceptions: [] };
    const questions = fractions.questions.filter((q) => q.type === "number");
    const competencies = [{ id: "c", title: "C", indicators: [{ id: "decimal", title: "Decimals" }] }];
    const tasks = [{ id: "all", type: "quiz", title: "All", questions: questions.map((q) => q.id) }];
    const thin = await Course.publish(server, { ...small, competencies, questions, tasks });
    const learner = await thin.enrol();
    await learner.quiz("all");
    await learner.quiz("all");
    assert.equal((await learner.get()).nextAction.type, "MENTOR");
    assert.match((await thin.ticket(learner, "stuck")).summary, /Decimals/);
    assert.equal((await thin.mentor.list(`${thin.path}/tickets`)).length, 1);

    await server.admin.ok("PUT", thin.path, { ...thin.content, questions: [...questions, { ...questions[0], id: "new" }] });
    assert.deepEqual(
      (await learner.get()).task.questions.map((q) => q.id),
      ["new"],
    );
  });

  test("an open attempt is marked against what the learner saw", async () => {
    const edited = await Course.publish(server);
    const learner = await edited.enrol();
    assert.equal((await server.admin.ok("PUT", edited.path, edited.content)).version, 1);
    const questions = fractions.questions.map((q) => (q.id === "cmp1" ? { ...q, answer: "c" } : q));
    assert.equal((await server.admin.ok("PUT", edited.path, { ...edited.content, questions })).version, 2);
    assert.equal((await learner.quiz("start")).evaluation.score, 1);
    assert.equal((await learner.get()).task.courseVersion, 2);
  });

  test("the cohort list follows in D1", async () => {
    const own = await Course.publish(server);
    const learner = await own.enrol({ name: "Робин <b>'); --" });
    await learner.quiz("start");
    const row = await eventually("the sync", async () =>
      (await own.mentor.list(`${own.path}/learners`)).find((l) => l.learnerModelVersion === 2),
    );
    assert.deepEqual([row.learnerId, row.name], [learner.id, "Робин <b>'); --"]);
  });

  test("a bank of 5,000 questions is stored in chunks and served", async () => {
    const filler = "Phân số nào lớn hơn? ".repeat(10);
    const bank = Array.from({ length: 5000 }, (_, i) => ({ ...fractions.questions[0], id: `bank${i}`, prompt: `${filler}${i}` }));
    const tasks = [...fractions.tasks, { id: "last", type: "quiz", title: "Last", questions: ["bank4999"] }];
    const learner = await (await Course.publish(server, { questions: [...fractions.questions, ...bank], tasks })).enrol();
    const indented = JSON.stringify(learner.course.content, null, 4);
    assert.ok(indented.length > 4 * 2 ** 20);
    assert.equal((await server.admin.ok("PUT", learner.course.path, indented)).version, 1);
    assert.equal((await learner.get("/tasks/last")).questions[0].prompt, `${filler}4999`);
    assert.equal((await learner.quiz("last")).evaluation.outcome, "PASS");
  });

  test("the cron sweep runs", async () => {
    assert.ok((await fetch(`${server.url}/cdn-cgi/handler/scheduled`)).ok);
    await eventually("the sweep's log line", () => server.log.includes('"msg":"sweep"'));
    assert.doesNotMatch(server.log, /"level":"ERROR"/);
  });
});
