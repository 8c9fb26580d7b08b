// Every limit in the docs takes input that is exactly at it, and refuses one more with a reason.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Course, eventually, fractions, openTasks } from "../support/client.js";
import { html, Mock } from "../support/mock.js";
import { checkPeak } from "../support/peak.js";
import { startSchool } from "./school.js";
import { many } from "./shapes.js";

const KB = 2 ** 10;
const MB = 2 ** 20;

let school, course, site;
before(async () => {
  school = await startSchool({ ALLOW_PRIVATE_FETCH: "true" });
  site = await Mock.start();
  course = await Course.publish(school, { tasks: openTasks() });
});
after(() => Promise.all([school.workerd.stop(), site.stop()]));

/** Tests a limit on size. send makes a request of the size that it is given, and returns the reply. */
function limit(what, most, send) {
  test(`${what}: ${most}`, async () => {
    const at = await send(most);
    assert.ok(at.status < 300, at.text.slice(0, 500));
    const past = await untilAnswered(() => send(most + 1));
    const isRefusal = past.status >= 400 && past.status < 500;
    assert.ok(isRefusal && past.body.detail, `${past.status} ${past.text.slice(0, 500)}`);
  });
}

/** A large body is refused before it is read, so the connection may close on a client that is still sending. */
async function untilAnswered(send, triesLeft = 10) {
  try {
    return await send();
  } catch (error) {
    const wasCutOff = ["EPIPE", "ECONNRESET"].includes(error.cause?.code);
    if (!wasCutOff || triesLeft === 0) throw error;
    return untilAnswered(send, triesLeft - 1);
  }
}

/** Checks that add succeeds so many times, and is then refused with this code. */
async function assertQuota(most, code, add) {
  for (let n = 0; n < most; n++) {
    const reply = await add(n);
    assert.ok(reply.status < 300, reply.text);
  }
  const refusal = await add(most);
  assert.equal(refusal.body.code, code);
}

/** Returns characters of four bytes and two UTF-16 units, which tell any way of counting from the others. */
function characters(count) {
  return "𝒙".repeat(count);
}

function nested(depth) {
  return depth > 1 ? [nested(depth - 1)] : [];
}

/** Returns what wrap makes of some filling, at exactly so many bytes of JSON. */
function ofBytes(bytes, wrap) {
  const overhead = JSON.stringify(wrap("")).length;
  return wrap("x".repeat(bytes - overhead));
}

/** Adds spaces to a text until it has so many bytes. */
function padded(bytes, text) {
  return text + " ".repeat(bytes - Buffer.byteLength(text));
}

describe("events", () => {
  async function event(type, data, taskId) {
    const learner = await course.enrol();
    return learner.post({ type, taskId, data }, school.admin);
  }

  /** Has the learner take a quiz, and sends an event about its evaluation. */
  async function aboutAQuiz(learner, type, data) {
    const { evaluation } = await learner.quiz("comparing");
    return learner.post({ type, data: { evaluationId: evaluation.id, ...data } }, school.admin);
  }

  const answer = (taskId, questionId, given) => event("QUIZ_COMPLETED", { answers: [{ questionId, answer: given }] }, taskId);
  const project = (notes) => ({ deliverables: { site: `${site.url}/none`, notes } });
  const savedWork = (draft) => ({ draft });

  limit("bytes of a project's data", 512 * KB, (n) => event("TASK_SUBMITTED", ofBytes(n, project), "recipe"));
  limit("bytes of other data", 64 * KB, (n) => event("WORK_SAVED", ofBytes(n, savedWork)));
  // The event and its data are the first two levels.
  limit("nesting", 32, (n) => event("WORK_SAVED", savedWork(nested(n - 2))));
  limit("characters of a short answer", 1000, (n) => answer("comparing", "name", characters(n)));
  limit("characters of an open answer", 10_000, (n) => answer("explain", "why", characters(n)));
  limit("characters of a group", 200, (n) => event("PROFILE_UPDATED", { group: characters(n) }));
  for (const type of ["REFLECTION_SUBMITTED", "SUPPORT_ASKED", "MENTOR_REPLIED"]) {
    limit(`characters in ${type}`, 5000, (n) => event(type, { text: characters(n) }));
  }
  limit("characters of an appeal", 5000, async (n) => {
    return aboutAQuiz(await course.enrol(), "APPEAL_REQUESTED", { text: characters(n) });
  });
  limit("characters of a comment on a mark", 600, async (n) => {
    return aboutAQuiz(await course.enrol(), "MENTOR_GRADED", { marks: [{ id: "name", score: 1, comment: characters(n) }] });
  });

  test("questions to support in an hour: 30", async () => {
    const learner = await course.enrol();
    await assertQuota(30, "rate_limited", (n) => learner.post({ type: "SUPPORT_ASKED", data: { text: `Why ${n}?` } }));
  });

  test("open appeals: 10", async () => {
    const learner = await course.enrol();
    await assertQuota(10, "too_many_appeals", () => aboutAQuiz(learner, "APPEAL_REQUESTED", { text: "Please look." }));
  });

  test("items in a list: 10000", async () => {
    // No quiz has so many questions, so both are refused, and only the reason tells them apart.
    const quizOf = (count) => event("QUIZ_COMPLETED", { answers: Array(count).fill({ questionId: "cmp1" }) });
    assert.doesNotMatch((await quizOf(10_000)).text, /10,?000 items/);
    assert.match((await quizOf(10_001)).text, /10,?000 items/);
  });
});

describe("enrolments", () => {
  const enrol = (body) => school.admin.call("POST", `${course.path}/learners`, body);
  const enrolWith = (profile) => enrol({ learnerId: crypto.randomUUID(), profile: { name: "N", ...profile } });

  limit("bytes of an enrolment", 64 * KB, (n) => enrol(padded(n, '{"learnerId": "wide", "profile": {"name": "W"}}')));
  limit("characters of an id", 128, (n) => enrol({ learnerId: characters(n), profile: { name: "N" } }));
  limit("characters of a name", 200, (n) => enrolWith({ name: characters(n) }));
  limit("characters of an interest", 200, (n) => enrolWith({ interests: [characters(n)] }));
  limit("interests", 20, (n) => enrolWith({ interests: many(n, String) }));
});

describe("tokens", () => {
  const issue = (body) => school.admin.call("POST", "/v1/tokens", body);

  limit("bytes of a token request", 64 * KB, (n) => issue(padded(n, '{"role": "learner", "subject": "wide"}')));
  limit("days of a token", 366, (n) => issue({ role: "learner", subject: "s", ttl: `${n}d` }));

  test("bytes of a token: 8 KB", async () => {
    function issueForCourses(count) {
      const longIds = many(count, (n) => String(n).padEnd(100, "c"));
      return issue({ role: "mentor", subject: "m", courses: [course.id, ...longIds] });
    }
    const { token } = (await issueForCourses(57)).body;
    assert.ok(token.length > 7.7 * KB);
    await school.as(token).ok("GET", course.path);
    assert.equal((await issueForCourses(60)).status, 422);
  });
});

describe("mentors' knowledge", () => {
  const addEntry = ({ mentor, path }, entry) =>
    mentor.call("POST", `${path}/knowledge`, { question: "Q", answer: "A", ...entry });

  limit("characters of a question", 500, (n) => addEntry(course, { question: characters(n) }));
  limit("characters of an answer", 5000, (n) => addEntry(course, { answer: characters(n) }));

  test("entries: 1000", async () => {
    const fresh = await Course.publish(school);
    await assertQuota(1000, "knowledge_full", (n) => addEntry(fresh, { question: `Q${n}`, answer: characters(5000) }));
  });
});

describe("courses", () => {
  let published = 0;

  /** Publishes a course, as the text that write makes of it. If that is taken, a learner works in it. */
  async function publish(changes, write = JSON.stringify) {
    published++;
    const id = `large-${published}`;
    const path = `/v1/courses/${id}`;
    const reply = await school.admin.call("PUT", path, write({ ...fractions, ...changes, id }));
    if (reply.status < 300) {
      await school.admin.ok("POST", `${path}/learners`, { learnerId: id, profile: { name: "N" } });
      const quiz = { type: "QUIZ_COMPLETED", data: { answers: [{ questionId: "cmp1", answer: "a" }] } };
      await school.admin.ok("POST", `${path}/learners/${id}/events`, quiz);
    }
    return reply;
  }

  const addedId = (n) => `more${n}`;

  /** Returns a list with what make makes added to it, until it has so many items. */
  function grown(list, count, make) {
    const added = many(count - list.length, (n) => ({ ...make(n), id: addedId(n) }));
    return [...list, ...added];
  }

  const question = (changes) => ({ type: "boolean", prompt: "True?", indicators: ["add"], answer: true, ...changes });

  /** Returns the changes that give the course so many questions, with prompts of this length. */
  function bank(count, promptBytes) {
    const filler = (n) => question({ prompt: `${n} `.padEnd(promptBytes, "is it so? ") });
    return { questions: grown(fractions.questions, count, filler) };
  }

  /** Returns the changes that give the course so many indicators. */
  function indicators(count) {
    const [competency] = fractions.competencies;
    return { competencies: [{ ...competency, indicators: grown(competency.indicators, count, () => ({ title: "I" })) }] };
  }

  function withCopies(key, count, item) {
    return publish({ [key]: grown(fractions[key], count, () => item) });
  }

  function withQuestion(changes, more) {
    return publish({ questions: [...fractions.questions, question({ id: "q", ...changes })], ...more });
  }

  function withTask(task, more) {
    return publish({ tasks: [...fractions.tasks, { id: "t", title: "T", ...task }], ...more });
  }

  function withProject({ deliverables, criteria }) {
    return withTask({
      type: "project",
      body: "B",
      deliverables: grown([], deliverables, () => ({ type: "text" })),
      rubric: grown([], criteria, () => ({ text: "C", indicator: "add" })),
    });
  }

  function withTemplate(variables, answer) {
    return withQuestion({ type: "number", prompt: "What is {{a}}?", variables, answer });
  }

  function asYAML(content) {
    const lines = Object.entries(content).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
    return lines.join("");
  }

  const texts = (count) => many(count, (n) => `T${n}`);
  const options = (count) => grown([], count, (n) => ({ text: `O${n}` }));
  const pairs = (count) => Object.fromEntries(many(count, (n) => [`L${n}`, `R${n}`]));
  const variables = (count) => Object.fromEntries(many(count, (n) => [n === 0 ? "a" : `v${n}`, { values: [1] }]));

  limit("bytes of a course", 8 * MB, (n) => publish(bank(10_000, 740), (content) => padded(n, JSON.stringify(content))));
  limit("bytes of a course in YAML", MB, (n) => publish(bank(5000, 110), (content) => padded(n, asYAML(content))));
  limit("questions", 10_000, (n) => publish(bank(n, 10)));
  limit("tasks", 1000, (n) => withCopies("tasks", n, { type: "lesson", title: "T", body: "B", indicators: ["add"] }));
  limit("indicators", 500, (n) => publish(indicators(n)));
  limit("misconceptions", 500, (n) => withCopies("misconceptions", n, fractions.misconceptions[0]));
  limit("goals", 100, (n) => withCopies("goals", n, fractions.goals[0]));

  limit("questions in one attempt", 100, (n) => withTask({ type: "quiz", questions: many(n, addedId) }, bank(200, 10)));
  limit("deliverables", 10, (n) => withProject({ deliverables: n, criteria: 1 }));
  limit("criteria of a rubric", 50, (n) => withProject({ deliverables: 1, criteria: n }));

  limit("options", 50, (n) => withQuestion({ type: "choice", options: options(n), answer: addedId(0) }));
  limit("pairs", 50, (n) => withQuestion({ type: "match", answer: pairs(n) }));
  limit("accepted texts", 50, (n) => withQuestion({ type: "text", answer: texts(n) }));
  limit("hints", 20, (n) => withQuestion({ hints: texts(n) }));
  limit("criteria of a question", 20, (n) => withQuestion({ type: "open", answer: "A", criteria: texts(n) }));
  limit("indicators of a question", 10, (n) => withQuestion({ indicators: many(n, addedId) }, indicators(20)));
  limit("bytes of a text", 100 * KB, (n) => withQuestion({ prompt: "x".repeat(n) }));

  limit("variables of a template", 30, (n) => withTemplate(variables(n), Object.keys(variables(n)).join("+")));
  limit("combinations of a template", 100_000, (n) => withTemplate({ a: { from: 1, to: n } }, "a"));
  limit("bytes of a formula", 300, (n) => withTemplate(variables(1), `${"a +".padEnd(n - 1)}1`));
});

describe("links", () => {
  /** Hands in a link, and returns whether it was found to open. One that is past a limit is sent back unmarked. */
  async function opens(path) {
    const learner = await course.enrol();
    const deliverables = { site: site.url + path, notes: "Twice each." };
    const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables });
    const { marks } = await eventually("the link to be checked", async () => {
      const latest = await learner.evaluation(evaluation.id);
      const isChecked = latest.snapshots || latest.status === "graded";
      return isChecked && latest;
    });
    return marks.some(({ id, score }) => id === "online" && score === 1);
  }

  test("bytes behind a link: 2 MB", async () => {
    site.on("/at", html(padded(2 * MB, "<p>A recipe")));
    site.on("/past", html(padded(2 * MB + 1, "<p>A recipe")));
    assert.equal(await opens("/at"), true);
    assert.equal(await opens("/past"), false);
  });

  test("redirects: 5", async () => {
    site.on("/hop0", html("<p>A recipe"));
    for (let hop = 1; hop <= 6; hop++) site.on(`/hop${hop}`, { status: 302, headers: { Location: `/hop${hop - 1}` } });
    assert.equal(await opens("/hop5"), true);
    assert.equal(await opens("/hop6"), false);
  });
});

test("none of that crashed Go, or took too much memory", async (t) => {
  const errors = school.workerd.log.filter((line) => /"ERROR"|fatal error|panic/.test(line));
  assert.deepEqual(errors, []);
  const { generation } = await school.workerd.wasm();
  t.diagnostic(`${generation - 1} instances were replaced for their size, and the peak was ${await checkPeak(school.admin)} MB`);
});
