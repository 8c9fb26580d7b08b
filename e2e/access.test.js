import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { assertProblem, Course } from "./support/client.js";
import { ADMIN_TOKEN, Server, TOKEN_SECRET } from "./support/server.js";

const PREVIOUS_SECRET = "the-secret-before-the-last-rotation-0000";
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

function mint(claims, secret = TOKEN_SECRET) {
  const now = Math.floor(Date.now() / 1000);
  const signed = [
    { alg: "HS256", typ: "JWT" },
    { iat: now, exp: now + 600, ...claims },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

describe("access and limits", () => {
  let server, course;
  before(async () => {
    server = await Server.start({
      TOKEN_SECRET_PREVIOUS: PREVIOUS_SECRET,
      ALLOWED_ORIGINS: "https://learn.example.org, https://other.example.org",
      RATE_LIMIT_PER_MINUTE: 60,
      LOG_LEVEL: "debug",
    });
    course = await Course.publish(server);
  });
  after(() => server.stop());

  test("no learner reads or writes another's record, and no mentor another course's", async () => {
    const [owner, other] = [await course.enrol({}, "Kim"), await course.enrol({}, "kim")];
    const outsider = (await Course.publish(server)).mentor;
    for (const route of LEARNER_ROUTES) {
      assertProblem(await other.client.call("GET", owner.path + route), 403, "forbidden");
      assertProblem(await outsider.call("GET", owner.path + route), 403, "forbidden");
      assertProblem(await server.as().call("GET", owner.path + route), 401, "token_missing");
      await course.mentor.ok("GET", owner.path + route);
    }
    assertProblem(await owner.post({ type: "WORK_SAVED" }, other.client), 403, "forbidden");
    assertProblem(
      await owner.post({ type: "MENTOR_OBSERVED", data: { indicator: "add", score: 1, note: "me" } }),
      403,
      "forbidden",
    );
    assertProblem(await owner.client.call("GET", `${course.path}/learners`), 403, "forbidden");
    assertProblem(await course.mentor.call("PUT", course.path, course.content), 403, "forbidden");
  });

  test("no reply holds an answer key", async () => {
    const learner = await course.enrol();
    const { evaluation } = await learner.send("QUIZ_COMPLETED", "comparing", { answers: [] });
    for (const route of [...LEARNER_ROUTES, `/evaluations/${evaluation.id}`]) {
      const { text } = await learner.client.call("GET", learner.path + route);
      assert.doesNotMatch(
        text,
        /"(answer|keys?|tolerance|weight|check|misconception|traps)"|bigger-denominator|add-across/,
        route,
      );
      assert.doesNotMatch(text, /"the denominator"|0\.125|gives the size of the pieces|Picture one cake/, route);
    }
    const pairs = (await learner.get("/tasks/decimals")).questions.find((q) => q.type === "match");
    assert.notDeepEqual(
      pairs.right,
      pairs.left.map((left) => course.key("pairs")[left]),
    );
  });

  test("a school's own tokens work, until they expire or are revoked", async () => {
    const learner = await course.enrol();
    const claims = { sub: learner.id, role: "learner" };
    const read = (token) => server.as(token).call("GET", learner.path);
    assert.equal((await read(mint(claims))).status, 200);
    assert.equal((await read(mint(claims, PREVIOUS_SECRET))).status, 200);
    assertProblem(await read(mint(claims, "a-secret-that-was-never-ours-00000000")), 401, "token_invalid");
    assertProblem(await read(mint({ ...claims, role: "admin" })), 401, "token_invalid");
    assertProblem(await read(mint({ ...claims, exp: 1 })), 401, "token_expired");

    await server.admin.ok("POST", "/v1/tokens/revocations", { role: "learner", subject: learner.id });
    assertProblem(await read(learner.client.token), 401, "token_revoked");
    assert.equal(
      (await read((await server.admin.ok("POST", "/v1/tokens", { role: "learner", subject: learner.id })).token)).status,
      200,
    );
  });

  test("CORS is open to the listed origins only", async () => {
    const preflight = (Origin) =>
      server.as().call("OPTIONS", course.path, undefined, { Origin, "Access-Control-Request-Method": "PUT" });
    const allowed = await preflight("https://other.example.org");
    assert.equal(allowed.headers.get("access-control-allow-origin"), "https://other.example.org");
    assert.match(allowed.headers.get("access-control-allow-headers"), /Authorization/);
    assert.equal((await preflight("https://evil.example.org")).headers.get("access-control-allow-origin"), null);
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
    assert.deepEqual([(await learner.get()).revision, await learner.list("events")], [1, []]);
  });

  test("a body with no stated length is capped too", async () => {
    const learner = await course.enrol();
    const response = await fetch(`${server.url}${learner.path}/events`, {
      method: "POST",
      headers: { Authorization: `Bearer ${learner.client.token}` },
      body: new Blob(["x".repeat(600_000)]).stream(),
      duplex: "half",
    });
    assert.deepEqual([response.status, (await response.json()).code], [413, "too_large"]);
  });

  test("a flood is refused, and shuts out neither the mentor nor another learner", async () => {
    const [loud, quiet] = [await course.enrol(), await course.enrol()];
    const replies = await Promise.all(Array.from({ length: 150 }, () => loud.client.call("GET", loud.path)));
    const refused = replies.find((r) => r.status !== 200);
    assertProblem(refused, 429, "rate_limited");
    assert.ok(Number(refused.headers.get("retry-after")) >= 1);
    await quiet.get();
    await course.mentor.ok("GET", loud.path);
  });

  test("the log is JSON, with no secret and no learner's text", async () => {
    const learner = await course.enrol({ name: "Private Name" }, "private@example.org");
    await learner.send("REFLECTION_SUBMITTED", undefined, { text: "private thoughts" });
    await learner.post({ type: "QUIZ_COMPLETED", data: { answers: [{ questionId: "dec1", answer: "private answer" }] } });
    const ours = server.log.split("\n").filter((line) => line.startsWith("{"));
    assert.ok(ours.map((line) => JSON.parse(line)).some((entry) => entry.msg === "request" && entry.status === 403));
    assert.doesNotMatch(ours.join("\n"), /private/i);
    for (const secret of [ADMIN_TOKEN, TOKEN_SECRET, learner.client.token]) assert.ok(!server.log.includes(secret));
  });
});
