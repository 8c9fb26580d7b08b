// Hints, steps, solutions, exams and ratings as a front end meets them. Their teaching rules are told as stories, in domain/stories.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { assertProblem, Course, eventually } from "./support/client.js";
import { withGemini, withoutLLM } from "./support/deployments.js";

const indicators = ["speed"];
const journeys = {
  title: "Journeys",
  language: "en",
  competencies: [{ id: "motion", title: "Motion", indicators: [{ id: "speed", title: "Works with speeds" }] }],
  goals: [{ id: "plan", title: "Plan a trip", targets: { speed: 2 }, tasks: ["final"] }],
  questions: [
    {
      id: "train",
      type: "number",
      indicators,
      prompt: "A train runs for 4 hours at 183.0625 km/h. How far does it go?",
      answer: 732.25,
      hints: ["Each hour adds the same distance."],
      steps: [
        { id: "split", prompt: "Four hours are twice two." },
        { id: "half", type: "number", prompt: "How far in 2 hours?", answer: 366.125, explanation: "That is halfway." },
      ],
      solution: "4 × 183.0625 = 732.25",
    },
    {
      id: "bike",
      type: "number",
      indicators,
      variables: { v: { from: 11, to: 40 } },
      prompt: "A bike does {{v}} km/h for six hours. How far does it go?",
      answer: "v * 6",
      steps: [{ id: "half", type: "number", prompt: "How far in three hours?", answer: "v * 3" }],
      solution: "6 × {{v}} = {{v * 6}}",
    },
    {
      id: "ferry",
      type: "number",
      indicators,
      prompt: "A ferry sails for 2 days and makes 304.1875 miles in each. How long is its voyage?",
      answer: 608.375,
      hints: ["An exam's secret hint."],
      feedback: "It is 608.375 miles.",
      solution: "2 × 304.1875 = 608.375",
    },
  ],
  tasks: [
    { id: "distance", type: "lesson", indicators, title: "Distance", body: "## The rule\nDistance is speed times time." },
    { id: "trips", type: "quiz", title: "Trips", questions: ["train", "bike"] },
    { id: "final", type: "quiz", title: "Final", exam: true, questions: ["ferry"] },
  ],
  knowledge: { faq: [{ q: "How do I get a certificate?", a: "It comes by post." }] },
};
const policy = { solutions: "afterTry", maxAttempts: 2 };
/** These keys are such that no id, time or score can hold them by chance. */
const SECRETS = /732\.25|366\.125|608\.375|secret hint/;

const train = { questionId: "train" };
const post = (learner, type, data, more = {}) => learner.post({ type, taskId: "trips", data, ...more });
const speedIn = ({ questions }) => Number(questions.find(({ id }) => id === "bike").prompt.match(/\d+/)[0]);
const personPath = (learner) => `/v1/learners/${learner.id}`;

let server, course;
before(async () => {
  ({ server } = await withoutLLM());
  course = await Course.publish(server, { policy }, journeys);
});

describe("tutoring", { concurrency: 4 }, () => {
  test("hints lead into steps, each once for each request", async () => {
    const learner = await course.enrol();
    const first = await post(learner, "HINT_REQUESTED", train, { id: "one" });
    assert.equal(first.body.hint, "Each hour adds the same distance.");
    const retried = await post(learner, "HINT_REQUESTED", train, { id: "one" });
    assert.deepEqual(retried.body, { ...first.body, duplicate: true });

    const read = await post(learner, "HINT_REQUESTED", train);
    assert.deepEqual(read.body.step, { id: "split", prompt: "Four hours are twice two." });
    const asked = await post(learner, "HINT_REQUESTED", train);
    assert.deepEqual(asked.body.step, { id: "half", type: "number", prompt: asked.body.hint });
  });

  test("a step is marked at once and as often as it is answered, and a refusal costs nothing", async () => {
    const learner = await course.enrol();
    const answer = (given, more) => post(learner, "STEP_ANSWERED", { ...train, stepId: "half", answer: given }, more);
    assertProblem(await answer(1), 409, "step_not_shown");
    for (let n = 0; n < 3; n++) await learner.send("HINT_REQUESTED", "trips", train);

    assertProblem(await answer("far"), 422, "invalid", "data.answer");
    assertProblem(await answer(1, { attempt: 2 }), 409, "stale_attempt");
    assertProblem(await post(learner, "STEP_ANSWERED", { ...train, stepId: "split", answer: 1 }), 422, "invalid", "data.stepId");
    assert.equal((await learner.list("events")).length, 3);

    const wrong = (await answer("3661.25")).body.step;
    assert.equal(wrong.correct, false);
    assert.match(wrong.feedback, /decimal point/);
    const right = (await answer("366.125")).body.step;
    assert.equal(right.correct, true);
    const task = await learner.get("/tasks/trips");
    assert.equal(task.attempt, 1);
    assert.deepEqual(task.questions[0].steps.shown[1], right);
    assert.deepEqual(await learner.list("evidence"), []);
  });

  test("help with work that was handed in keeps that work's numbers, and is for its own learner alone", async () => {
    const learner = await course.enrol();
    const speed = speedIn(await learner.get("/tasks/trips"));
    assertProblem(await post(learner, "SOLUTION_REQUESTED", train), 409, "solution_locked");
    const { evaluation } = await learner.quiz("trips", { train: -732.25, bike: 1 });
    const [{ source, lesson }] = evaluation.feedback.issues;
    assert.deepEqual([source, lesson.taskId], ["diagnosis", "distance"]);
    assert.notEqual(speedIn(await learner.get("/tasks/trips")), speed);

    const bike = { questionId: "bike", evaluationId: evaluation.id };
    await learner.send("HINT_REQUESTED", undefined, bike);
    const { step } = await learner.send("STEP_ANSWERED", undefined, { ...bike, stepId: "half", answer: speed * 3 });
    assert.equal(step.correct, true);
    const { solution } = await learner.send("SOLUTION_REQUESTED", undefined, bike);
    assert.equal(solution, `6 × ${speed} = ${speed * 6}`);
    const { questions } = await learner.get(`/evaluations/${evaluation.id}`);
    assert.deepEqual([questions[0].solutionOpen, questions[0].solution, questions[1].solution], [true, undefined, solution]);

    assertProblem(await post(learner, "HINT_REQUESTED", { evaluationId: evaluation.id }), 422, "invalid", "data.questionId");
    assertProblem(await post(await course.enrol(), "SOLUTION_REQUESTED", bike), 422, "invalid", "data.evaluationId");
    for (const type of ["HINT_REQUESTED", "STEP_ANSWERED", "SOLUTION_REQUESTED", "SUPPORT_RATED"]) {
      assertProblem(await learner.post({ type, data: bike }, course.mentor), 403, "forbidden");
    }
  });

  test("an exam has no help, and opens its solutions only after the last attempt", async () => {
    const learner = await course.enrol();
    const ferry = { questionId: "ferry" };
    const assertRefused = async (type, data) => {
      assertProblem(await learner.post({ type, taskId: "final", data }), 409, "exam_in_progress");
    };
    assert.equal((await learner.get("/tasks/final")).exam, true);
    await assertRefused("HINT_REQUESTED");
    await assertRefused("STEP_ANSWERED", { ...ferry, stepId: "any", answer: 1 });
    await assertRefused("SUPPORT_ASKED", { text: journeys.questions[2].prompt });
    await learner.quiz("final", { ferry: 1 });
    await assertRefused("SOLUTION_REQUESTED", ferry);

    await learner.quiz("final", { ferry: 2 });
    await assertRefused("HINT_REQUESTED", ferry);
    assert.equal((await learner.send("SOLUTION_REQUESTED", "final", ferry)).solution, "2 × 304.1875 = 608.375");
  });

  test("the path shows where the learner is", async () => {
    const learner = await course.enrol();
    await learner.send("TASK_SUBMITTED", "distance");
    const { next, units } = (await learner.get("/course")).path;
    assert.equal(next.taskId, "trips");
    const states = units.flatMap(({ tasks }) => tasks.map(({ id, state }) => `${id} ${state}`));
    assert.deepEqual(states, ["distance passed", "trips current", "final open"]);
  });

  test("an answer that did not help reaches a mentor once", async () => {
    const learner = await course.enrol();
    const reply = await learner.client.ok("POST", `${learner.path}/support`, {
      id: "asked",
      text: "How do I get a certificate?",
    });
    assert.equal(reply.action, "answer");
    const rating = { supportId: "asked", helpful: false };
    assertProblem(await post(await course.enrol(), "SUPPORT_RATED", rating), 422, "invalid", "data.supportId");

    for (let n = 0; n < 2; n++) await learner.send("SUPPORT_RATED", undefined, rating);
    const ticket = await course.ticket(learner, "support");
    const messages = (await learner.list("messages")).filter(({ supportId }) => supportId === "asked");
    const tickets = messages.map(({ ticketId }) => ticketId);
    assert.deepEqual(tickets, [undefined, ticket.id]);
  });

  test("help is exported, erased and restored with the rest of the record", async () => {
    const learner = await course.enrol();
    for (let n = 0; n < 3; n++) await learner.send("HINT_REQUESTED", "trips", train);
    await learner.send("STEP_ANSWERED", "trips", { ...train, stepId: "half", answer: 1 });
    await learner.quiz("trips", { train: 1, bike: 1 });
    await learner.send("SOLUTION_REQUESTED", "trips", train);
    const task = await learner.get("/tasks/trips");
    assert.ok(task.questions[0].solution);
    const [exported] = (await learner.client.ok("GET", `${personPath(learner)}/export`)).courses;
    const types = exported.events.slice(3).map(({ type }) => type);
    assert.deepEqual(types, ["STEP_ANSWERED", "QUIZ_COMPLETED", "SOLUTION_REQUESTED"]);
    assert.ok(exported.evaluations[0].marks[0].advice);

    const backup = await server.admin.ok("GET", `${personPath(learner)}/backup`);
    await server.admin.ok("DELETE", personPath(learner));
    const anew = await course.enrol({}, learner.id);
    const [{ steps, solution }] = (await anew.get("/tasks/trips")).questions;
    assert.deepEqual([steps, solution], [{ left: 2 }, undefined]);

    await server.admin.ok("PUT", `${personPath(learner)}/backup?replace=true`, backup);
    assert.deepEqual(await server.admin.ok("GET", `${learner.path}/tasks/trips`), task);
  });

  test("no key is in a view, a receipt, a message or a webhook before its solution is asked for", async () => {
    const { server, receiver } = await withGemini();
    const course = await Course.publish(server, { policy: { ...policy, llmCallsPerCourse: 0 } }, journeys);
    const isOurs = ({ url, text }) => url === "/hook" && JSON.parse(text).data.courseId === course.id;
    const webhooks = receiver.when(isOurs, { status: 204 });
    const learner = await course.enrol();

    const seen = [];
    for (let n = 0; n < 4; n++) seen.push(await learner.send("HINT_REQUESTED", "trips", train));
    seen.push(await learner.send("STEP_ANSWERED", "trips", { ...train, stepId: "half", answer: 366 }));
    for (const [task, answers] of Object.entries({ trips: { train: 732, bike: 1 }, final: { ferry: 608 } })) {
      const receipt = await learner.quiz(task, answers);
      seen.push(receipt, await learner.get(`/evaluations/${receipt.evaluation.id}`));
    }
    for (const view of ["", "/course", "/tasks", "/decisions"]) seen.push(await learner.get(view));
    seen.push(await learner.client.ok("GET", `${personPath(learner)}/export`));
    const messages = await learner.list("messages");
    await eventually("every message's webhook", () => messages.every(({ id }) => webhooks.some(({ text }) => text.includes(id))));

    assert.doesNotMatch(JSON.stringify([seen, webhooks.map(({ text }) => text)]), SECRETS);
    assert.match(JSON.stringify(await learner.send("SOLUTION_REQUESTED", "trips", train)), SECRETS);
  });
});
