// Every limit in the docs takes input that is exactly at it, and refuses one more with a reason.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Course, eventually, fractions, openTasks } from "../support/client.js";
import { Mock } from "../support/mock.js";
import { startSchool } from "./school.js";

const [KB, MB] = [2 ** 10, 2 ** 20];

let school, course, site;
before(async () => {
  [school, site] = [await startSchool({ ALLOW_PRIVATE_FETCH: "true" }), await Mock.start()];
  course = await Course.publish(school, { tasks: openTasks() });
});
after(() => Promise.all([school.workerd.stop(), site.stop()]));

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
/** Characters of four bytes and two UTF-16 units, which tell any way of counting from the others. */
const characters = (count) => "𝒙".repeat(count);
const nested = (depth) => (depth > 1 ? [nested(depth - 1)] : []);
/** Returns what wrap makes of padding, at exactly so many bytes of JSON. */
const ofBytes = (bytes, wrap) => wrap("x".repeat(bytes - JSON.stringify(wrap("")).length));
const padded = (bytes, text) => text + " ".repeat(bytes - Buffer.byteLength(text));

/** A large body is refused before it is read, so the connection may close on a client that is still sending. */
function heard(send, triesLeft = 10) {
  return send().catch((error) => {
    if (triesLeft === 0 || !["EPIPE", "ECONNRESET"].includes(error.cause?.code)) throw error;
    return heard(send, triesLeft - 1);
  });
}

function limit(what, most, send) {
  test(`${what}: ${most}`, async () => {
    const [at, past] = [await send(most), await heard(() => send(most + 1))];
    assert.ok(at.status < 300, at.text.slice(0, 500));
    assert.ok(past.status >= 400 && past.status < 500 && past.body.detail, `${past.status} ${past.text.slice(0, 500)}`);
  });
}

/** For a limit on how many there may be of what add makes. */
function quota(what, most, code, add) {
  test(`${what}: ${most}`, async () => {
    const learner = await course.enrol();
    for (let n = 0; n < most; n++) assert.ok((await add(learner, n)).status < 300);
    assert.equal((await add(learner, most)).body.code, code);
  });
}

async function event(type, data, taskId) {
  return (await course.enrol()).post({ type, taskId, data }, school.admin);
}

async function aboutAQuiz(type, data, learner) {
  learner ??= await course.enrol();
  const { evaluation } = await learner.quiz("comparing");
  return learner.post({ type, data: { evaluationId: evaluation.id, ...data } }, school.admin);
}

const answer = (task, questionId, answer) => event("QUIZ_COMPLETED", { answers: [{ questionId, answer }] }, task);
const enrol = (body) => school.admin.call("POST", `${course.path}/learners`, body);
const profile = (changes) => enrol({ learnerId: crypto.randomUUID(), profile: { name: "N", ...changes } });
const teach = (entry) => course.mentor.call("POST", `${course.path}/knowledge`, { question: "Q", answer: "A", ...entry });
const token = (body) => school.admin.call("POST", "/v1/tokens", body);
const project = (notes) => ({ deliverables: { site: `${site.url}/none`, notes } });

limit("bytes of a project's data", 512 * KB, (n) => event("TASK_SUBMITTED", ofBytes(n, project), "recipe"));
limit("bytes of other data", 64 * KB, (n) =>
  event(
    "WORK_SAVED",
    ofBytes(n, (draft) => ({ draft })),
  ),
);
limit("bytes of an enrolment", 64 * KB, (n) => enrol(padded(n, '{"learnerId": "wide", "profile": {"name": "W"}}')));
limit("bytes of a token request", 64 * KB, (n) => token(padded(n, '{"role": "learner", "subject": "wide"}')));
limit("nesting", 32, (n) => event("WORK_SAVED", { draft: nested(n - 2) }));
limit("characters of an id", 128, (n) => enrol({ learnerId: characters(n), profile: { name: "N" } }));
limit("characters of a short answer", 1000, (n) => answer("comparing", "name", characters(n)));
limit("characters of an open answer", 10_000, (n) => answer("explain", "why", characters(n)));
for (const type of ["REFLECTION_SUBMITTED", "SUPPORT_ASKED", "MENTOR_REPLIED"]) {
  limit(`characters in ${type}`, 5000, (n) => event(type, { text: characters(n) }));
}
limit("characters of an appeal", 5000, (n) => aboutAQuiz("APPEAL_REQUESTED", { text: characters(n) }));
limit("characters of a comment on a mark", 600, (n) =>
  aboutAQuiz("MENTOR_GRADED", { marks: [{ id: "name", score: 1, comment: characters(n) }] }),
);
limit("characters of a name", 200, (n) => profile({ name: characters(n) }));
limit("characters of a group", 200, (n) => event("PROFILE_UPDATED", { group: characters(n) }));
limit("characters of an interest", 200, (n) => profile({ interests: [characters(n)] }));
limit("interests", 20, (n) => profile({ interests: many(n, String) }));
limit("days of a token", 366, (n) => token({ role: "learner", subject: "s", ttl: `${n}d` }));
limit("characters of a mentor's question", 500, (n) => teach({ question: characters(n) }));
limit("characters of a mentor's answer", 5000, (n) => teach({ answer: characters(n) }));

quota("questions to support in an hour", 30, "rate_limited", (l, n) =>
  l.post({ type: "SUPPORT_ASKED", data: { text: `Why ${n}?` } }),
);
quota("open appeals", 10, "too_many_appeals", (l) => aboutAQuiz("APPEAL_REQUESTED", { text: "Please look." }, l));
let taught;
quota("entries of mentors' knowledge", 1000, "knowledge_full", async (_, n) => {
  taught ??= await Course.publish(school);
  return taught.mentor.call("POST", `${taught.path}/knowledge`, { question: `Q${n}`, answer: characters(5000) });
});

test("items in a list: 10000", async () => {
  const detail = async (n) => (await event("QUIZ_COMPLETED", { answers: many(n, () => ({ questionId: "cmp1" })) })).text;
  assert.doesNotMatch(await detail(10_000), /10,?000 items/); // no quiz has so many questions, so it is refused for that
  assert.match(await detail(10_001), /10,?000 items/);
});

test("bytes of a token: 8 KB", async () => {
  const mint = (n) => token({ role: "mentor", subject: "m", courses: [course.id, ...many(n, (i) => `${i}`.padEnd(100, "c"))] });
  const [{ body }, past] = [await mint(57), await mint(60)];
  assert.ok(body.token.length > 7.7 * KB);
  await school.as(body.token).ok("GET", course.path);
  assert.equal(past.status, 422);
});

let courses = 0;

/** Publishes a course, as the text that write makes of it, and if that is taken, has a learner work in it. */
async function publish(changes, write = JSON.stringify) {
  const id = `large-${++courses}`;
  const reply = await school.admin.call("PUT", `/v1/courses/${id}`, write({ ...fractions, ...changes, id }));
  if (reply.status < 300) {
    await school.admin.ok("POST", `/v1/courses/${id}/learners`, { learnerId: id, profile: { name: "N" } });
    const quiz = { type: "QUIZ_COMPLETED", data: { answers: [{ questionId: "cmp1", answer: "a" }] } };
    await school.admin.ok("POST", `/v1/courses/${id}/learners/${id}/events`, quiz);
  }
  return reply;
}

const grown = (list, count, make) => [...list, ...many(count - list.length, (n) => ({ ...make(n), id: `more${n}` }))];
const withMore = (key, make) => (n) => publish({ [key]: grown(fractions[key], n, make) });
const question = (changes) => ({ type: "boolean", prompt: "True?", indicators: ["add"], answer: true, ...changes });
const withQuestion = (changes, more) =>
  publish({ questions: [...fractions.questions, question({ id: "q", ...changes })], ...more });
const withTask = (task, more) => publish({ tasks: [...fractions.tasks, { id: "t", title: "T", ...task }], ...more });
const indicators = (n) => ({
  competencies: [
    { ...fractions.competencies[0], indicators: grown(fractions.competencies[0].indicators, n, () => ({ title: "I" })) },
  ],
});
const withProject = (deliverables, criteria) =>
  withTask({
    type: "project",
    body: "B",
    deliverables: grown([], deliverables, () => ({ type: "text" })),
    rubric: grown([], criteria, () => ({ text: "C", indicator: "add" })),
  });
const bank = (count, promptBytes) => ({
  questions: grown(fractions.questions, count, (n) => question({ prompt: `${n} `.padEnd(promptBytes, "is it so? ") })),
});

limit("bytes of a course", 8 * MB, (n) => publish(bank(10_000, 740), (c) => padded(n, JSON.stringify(c))));
const asYAML = (c) => Object.entries(c).reduce((text, [key, value]) => `${text}${key}: ${JSON.stringify(value)}\n`, "");
limit("bytes of a course in YAML", MB, (n) => publish(bank(5000, 110), (c) => padded(n, asYAML(c))));
limit("questions", 10_000, (n) => publish(bank(n, 10)));
limit(
  "tasks",
  1000,
  withMore("tasks", () => ({ type: "lesson", title: "T", body: "B", indicators: ["add"] })),
);
limit("indicators", 500, (n) => publish(indicators(n)));
limit(
  "misconceptions",
  500,
  withMore("misconceptions", () => fractions.misconceptions[0]),
);
limit(
  "goals",
  100,
  withMore("goals", () => fractions.goals[0]),
);
limit("questions in one attempt", 100, (n) => withTask({ type: "quiz", questions: many(n, (i) => `more${i}`) }, bank(200, 10)));
limit("options", 50, (n) => withQuestion({ type: "choice", options: grown([], n, (i) => ({ text: `O${i}` })), answer: "more0" }));
limit("pairs", 50, (n) => withQuestion({ type: "match", answer: Object.fromEntries(many(n, (i) => [`L${i}`, `R${i}`])) }));
limit("accepted texts", 50, (n) => withQuestion({ type: "text", answer: many(n, (i) => `T${i}`) }));
limit("hints", 20, (n) => withQuestion({ hints: many(n, (i) => `H${i}`) }));
limit("criteria of a question", 20, (n) => withQuestion({ type: "open", answer: "A", criteria: many(n, (i) => `C${i}`) }));
limit("indicators of a question", 10, (n) => withQuestion({ indicators: many(n, (i) => `more${i}`) }, indicators(20)));
limit("deliverables", 10, (n) => withProject(n, 1));
limit("criteria of a rubric", 50, (n) => withProject(1, n));
const template = (variables, answer) => withQuestion({ type: "number", prompt: "What is {{a}}?", variables, answer });
const letters = (n) => Object.fromEntries(many(n, (i) => ["abcdefghijkl"[i], { values: [1, 2] }]));
limit("variables of a template", 10, (n) => template(letters(n), Object.keys(letters(n)).join("+")));
limit("combinations of a template", 100_000, (n) => template({ a: { from: 1, to: n } }, "a"));
limit("bytes of a formula", 300, (n) => template(letters(1), `${"a +".padEnd(n - 1)}1`));
limit("bytes of a text", 100 * KB, (n) => withQuestion({ prompt: "x".repeat(n) }));

/** A link past a limit is sent back unmarked. */
function linkLimit(what, most, serve) {
  test(`${what}: ${most}`, async () => {
    const opens = async (n) => {
      const learner = await course.enrol();
      const deliverables = { site: site.url + serve(n), notes: "Twice each." };
      const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables });
      const { marks } = await eventually("the link to be checked", async () => {
        const now = await learner.evaluation(evaluation.id);
        return (now.snapshots || now.status === "graded") && now;
      });
      return marks.some(({ id, score }) => id === "online" && score === 1);
    };
    assert.deepEqual([await opens(most), await opens(most + 1)], [true, false]);
  });
}

const page = (body) => ({ headers: { "Content-Type": "text/html" }, body });
linkLimit("bytes behind a link", 2 * MB, (n) => {
  site.on(`/bytes${n}`, page(padded(n, "<p>A recipe")));
  return `/bytes${n}`;
});
linkLimit("redirects", 5, (n) => {
  site.on("/hop0", page("<p>A recipe"));
  for (let hop = 1; hop <= n; hop++) site.on(`/hop${hop}`, { status: 302, headers: { Location: `/hop${hop - 1}` } });
  return `/hop${n}`;
});

test("none of that crashed Go", async (t) => {
  assert.deepEqual(
    school.workerd.log.filter((line) => /"ERROR"|fatal error|panic/.test(line)),
    [],
  );
  t.diagnostic(`${(await school.workerd.wasm()).generation - 1} instances were replaced for their size`);
});
