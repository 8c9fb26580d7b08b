// Who may see and do what, and what becomes of bad input.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { before, test } from "node:test";
import { Client } from "../client/client.ts";
import { assertProblem, Course } from "./support/client.js";
import { PREVIOUS_TOKEN_SECRET, withoutLLM } from "./support/deployments.js";
import { TOKEN_SECRET } from "./support/server.js";

const LEARNER_ROUTES = [
  "",
  "/course",
  "/tasks",
  "/tasks/start",
  "/model",
  "/evidence",
  "/evaluations",
  "/messages",
  "/events",
  "/decisions",
];

/** Signs a token as a school's own site would. */
function signToken(claims, secret = TOKEN_SECRET) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const now = Math.floor(Date.now() / 1000);
  const header = encode({ alg: "HS256", typ: "JWT" });
  const payload = encode({ iat: now, exp: now + 600, ...claims });
  const signature = createHmac("sha256", secret).update(`${header}.${payload}`).digest("base64url");
  return `${header}.${payload}.${signature}`;
}

let server, course;
before(async () => {
  ({ server } = await withoutLLM());
  course = await Course.publish(server);
});

test("no learner reads or writes another's record, and no mentor another course's", async () => {
  const owner = await course.enrol({}, "Kim");
  const other = await course.enrol({}, "kim");
  const otherCourse = await Course.publish(server);
  for (const route of LEARNER_ROUTES) {
    assertProblem(await other.client.call("GET", owner.path + route), 403, "forbidden");
    assertProblem(await otherCourse.mentor.call("GET", owner.path + route), 403, "forbidden");
    assertProblem(await server.as().call("GET", owner.path + route), 401, "token_missing");
    await course.mentor.ok("GET", owner.path + route);
  }
  const observation = { type: "MENTOR_OBSERVED", data: { indicator: "add", score: 1, note: "me" } };
  assertProblem(await owner.post({ type: "WORK_SAVED" }, other.client), 403, "forbidden");
  assertProblem(await owner.post(observation), 403, "forbidden");
  assertProblem(await owner.client.call("GET", `${course.path}/learners`), 403, "forbidden");
  assertProblem(await course.mentor.call("PUT", course.path, course.content), 403, "forbidden");
});

test("no reply holds an answer key", async () => {
  const staffFields = /"(answer|keys?|tolerance|weight|check|misconception|traps)"|bigger-denominator|add-across/;
  const staffTexts = /"the denominator"|0\.125|gives the size of the pieces/;
  const learner = await course.enrol();
  // A hint is held back until it is asked for, or comes as advice.
  assert.doesNotMatch((await learner.client.call("GET", `${learner.path}/tasks`)).text, /Picture one cake/);
  const { evaluation } = await learner.send("QUIZ_COMPLETED", "comparing", { answers: [] });
  for (const route of [...LEARNER_ROUTES, `/evaluations/${evaluation.id}`]) {
    const { text } = await learner.client.call("GET", learner.path + route);
    assert.doesNotMatch(text, staffFields, route);
    assert.doesNotMatch(text, staffTexts, route);
  }

  const { questions } = await learner.get("/tasks/decimals");
  const pairs = questions.find((question) => question.type === "match");
  const inKeyOrder = pairs.left.map((left) => course.key("pairs")[left]);
  assert.notDeepEqual(pairs.right, inKeyOrder);
});

test("a school's own tokens work, until they expire or are revoked", async () => {
  const learner = await course.enrol();
  const claims = { sub: learner.id, role: "learner" };
  const readWith = (token) => server.as(token).call("GET", learner.path);
  assert.equal((await readWith(signToken(claims))).status, 200);
  assert.equal((await readWith(signToken(claims, PREVIOUS_TOKEN_SECRET))).status, 200);
  assertProblem(await readWith(signToken(claims, "a-secret-that-was-never-ours-00000000")), 401, "token_invalid");
  assertProblem(await readWith(signToken({ ...claims, role: "admin" })), 401, "token_invalid");
  assertProblem(await readWith(signToken({ ...claims, exp: 1 })), 401, "token_expired");

  const holder = { role: "learner", subject: learner.id };
  await server.admin.ok("POST", "/v1/tokens/revocations", holder);
  assertProblem(await readWith(learner.client.token), 401, "token_revoked");
  const reissued = await server.admin.ok("POST", "/v1/tokens", holder);
  assert.equal((await readWith(reissued.token)).status, 200);
});

test("signing out voids a session and its link, and the session on another device goes on", async () => {
  const learner = await course.enrol();
  const mentorLink = signToken({ sub: "leaving", role: "mentor", courses: [course.content.id] });
  for (const link of [learner.client.token, mentorLink]) {
    const clientOf = (token) => new Client({ url: server.url, token });
    const shared = await clientOf(link).beginSession();
    const phone = await clientOf(link).beginSession();
    await clientOf(shared).signOut();
    await clientOf(shared).signOut();
    for (const token of [shared, link]) assertProblem(await server.as(token).call("GET", learner.path), 401, "token_revoked");
    await server.as(phone).ok("GET", learner.path);
    assert.equal((await server.as(phone).call("DELETE", "/v1/sessions/current")).status, 204);
  }
});

test("an erased id's tokens never open the next holder's record, and the next holder's work at once", async () => {
  const first = await course.enrol();
  const claims = { sub: first.id, role: "learner" };
  const old = [first.client.token, signToken(claims)];
  await server.admin.ok("DELETE", `/v1/learners/${encodeURIComponent(first.id)}`);
  const minted = signToken(claims);
  const next = await course.enrol({}, first.id);
  for (const token of old) assertProblem(await server.as(token).call("GET", next.path), 401, "token_revoked");
  for (const token of [minted, next.client.token]) await server.as(token).ok("GET", next.path);
});

test("CORS is open to the listed origins only", async () => {
  const preflight = (origin) =>
    server.as().call("OPTIONS", course.path, undefined, { Origin: origin, "Access-Control-Request-Method": "PUT" });
  const listed = await preflight("https://other.example.org");
  assert.equal(listed.headers.get("access-control-allow-origin"), "https://other.example.org");
  assert.match(listed.headers.get("access-control-allow-headers"), /Authorization/);
  const unlisted = await preflight("https://evil.example.org");
  assert.equal(unlisted.headers.get("access-control-allow-origin"), null);
});

test("bad input is refused by name and changes nothing", async () => {
  const learner = await course.enrol();
  const quiz = (answers) => learner.post({ type: "QUIZ_COMPLETED", data: { answers } });
  assertProblem(await learner.post("{nope"), 400, "unreadable");
  assertProblem(await learner.post(Uint8Array.of(0x7b, 0xff, 0x7d)), 400, "unreadable");
  assertProblem(await learner.post("[".repeat(100_000)), 400, "unreadable");
  assertProblem(await learner.post({ type: "QUIZ_COMPLETE" }), 422, "invalid", "type");
  assertProblem(await quiz([{ questionId: "dec1", answer: "half" }]), 422, "invalid", "data.answers[0].answer");
  assertProblem(await learner.post({ type: "WORK_SAVED", data: "x".repeat(600_000) }), 413, "too_large");
  assertProblem(await server.admin.call("GET", `${course.path}/learners/nobody`), 404, "learner_not_found");
  assertProblem(await server.admin.call("GET", `${course.path}/learners/%EF%BB%BF${learner.id}`), 404, "learner_not_found");
  assertProblem(await server.admin.call("GET", "/v1/nothing"), 404, "route_not_found");
  assert.equal((await learner.get()).revision, 1);
  assert.deepEqual(await learner.list("events"), []);
});

test("a body with no stated length is capped too", async () => {
  const learner = await course.enrol();
  const response = await fetch(`${server.url}${learner.path}/events`, {
    method: "POST",
    headers: { Authorization: `Bearer ${learner.client.token}` },
    body: new Blob(["x".repeat(600_000)]).stream(),
    duplex: "half",
  });
  assert.equal(response.status, 413);
  assert.equal((await response.json()).code, "too_large");
});
