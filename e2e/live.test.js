// Live sockets on the real runtime, where they pass from the Worker to a hibernating object.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { Client } from "../client/client.ts";
import { Course, eventually } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";

let server;
let course;
before(async () => {
  ({ server } = await withoutLLM());
  course = await Course.publish(server);
});

/** Opens a socket, sends its first message if there is one, and gathers what comes back. */
function open(path, first, headers = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}${path}/live`, { headers });
  const heard = [];
  socket.onopen = () => first === undefined || socket.send(first);
  socket.onmessage = ({ data }) => heard.push(data);
  const closed = new Promise((resolve) => {
    socket.onclose = ({ code, reason }) => resolve(`${code} ${reason}`);
    socket.onerror = () => resolve("refused");
  });
  const hears = (message) => eventually(`the message ${message}`, () => heard.includes(message));
  return { socket, heard, closed, hears };
}

async function newsOf(learner) {
  const { revision } = await learner.get();
  return JSON.stringify({ revision });
}

async function watch(learner, token = learner.client.token, headers = {}) {
  const news = await newsOf(learner);
  const watching = open(learner.path, JSON.stringify({ token }), headers);
  await watching.hears(news);
  return watching;
}

async function issue(role, subject, more) {
  const { token } = await server.admin.ok("POST", "/v1/tokens", { role, subject, courses: [course.id], ...more });
  return token;
}

// Two of these wait ten seconds for the runtime, so they wait together.
describe("a live socket", { concurrency: true }, () => {
  test("tells of each change, while silent ones are closed", async () => {
    const learner = await course.enrol();
    const strangers = Array.from({ length: 20 }, () => open(learner.path));
    const own = await watch(learner);
    const mentors = await watch(learner, course.mentor.token);
    await learner.send("WORK_SAVED", "start", { draft: "one" });
    await learner.send("WORK_SAVED", "start", { draft: "two" });
    await own.hears(await newsOf(learner));

    for (const stranger of strangers) {
      assert.equal(await stranger.closed, "4408 token_missing");
      assert.deepEqual(stranger.heard, []);
    }
    own.socket.send("ping");
    await own.hears("pong");
    await learner.fromMentor("MENTOR_REPLIED", { text: "Hello." });
    const news = await newsOf(learner);
    await own.hears(news);
    await mentors.hears(news);
    assert.equal(new Set(own.heard).size, own.heard.length);
    own.socket.close();
    mentors.socket.close();
  });

  test("tells a bad first message only why it is refused", async () => {
    const [learner, other] = [await course.enrol(), await course.enrol()];
    const nobody = `${course.path}/learners/nobody`;
    for (const [path, first, closing] of [
      [learner.path, "ping", "4401 token_missing"],
      [learner.path, "null", "4401 token_missing"],
      [learner.path, JSON.stringify({ token: "two\nlines" }), "4401 token_missing"],
      [learner.path, JSON.stringify({ token: "x".repeat(20_000) }), "4401 token_missing"],
      [learner.path, JSON.stringify({ token: "nonsense" }), "4401 token_invalid"],
      [learner.path, JSON.stringify({ token: other.client.token }), "4403 forbidden"],
      [nobody, JSON.stringify({ token: other.client.token }), "4403 forbidden"],
      [nobody, JSON.stringify({ token: course.mentor.token }), "4404 learner_not_found"],
    ]) {
      const { closed, heard } = open(path, first);
      assert.equal(await closed, closing, first.slice(0, 40));
      assert.deepEqual(heard, []);
    }
    assert.equal(await open(learner.path, undefined, { Origin: "https://elsewhere.example" }).closed, "refused");
    const allowed = await watch(learner, learner.client.token, { Origin: "https://learn.example.org" });
    allowed.socket.close();
  });

  test("ends when its token expires, signs out or is revoked, and on an erasure", async () => {
    const learner = await course.enrol();
    const session = await learner.client.ok("POST", "/v1/sessions");
    const second = await issue("learner", learner.id);
    const signedOut = await watch(learner, session.token);
    const revoked = await watch(learner, second);
    const erased = await watch(learner, server.admin.token);
    const revoke = (role, subject) => server.admin.ok("POST", "/v1/tokens/revocations", { role, subject });

    await server.as(session.token).ok("DELETE", "/v1/sessions/current");
    assert.equal(await signedOut.closed, "4401 token_revoked");
    assert.equal(revoked.socket.readyState, WebSocket.OPEN);
    await revoke("learner", learner.id);
    assert.equal(await revoked.closed, "4401 token_revoked");
    assert.equal(await open(learner.path, JSON.stringify({ token: second })).closed, "4401 token_revoked");
    await server.admin.ok("DELETE", `/v1/learners/${learner.id}`);
    assert.equal(await erased.closed, "4404 learner_not_found");

    const other = await course.enrol();
    const expired = open(other.path, JSON.stringify({ token: await issue("learner", other.id, { ttl: "3s" }) }));
    const mentors = await watch(other, await issue("mentor", "leaving"));
    await revoke("mentor", "leaving");
    assert.equal(await expired.closed, "4401 token_expired");
    assert.equal(await mentors.closed, "4401 token_revoked");
  });

  test("gives way to the seventeenth of its role, and the typed client then comes back", async (t) => {
    const learner = await course.enrol();
    const log = [];
    const client = new Client({ url: server.url, token: learner.client.token });
    const listener = { onRevision: () => log.push("revision"), onLost: ({ code }) => log.push(code) };
    const watching = client.watch({ course: course.id, learner: learner.id }, listener);
    t.after(() => watching.stop());
    await eventually("the client's first revision", () => log.length > 0);

    const others = await Promise.all(Array.from({ length: 16 }, () => watch(learner)));
    await eventually("the client to come back", () => log.length === 3);
    assert.deepEqual(log, ["revision", "too_many_sockets", "revision"]);
    for (const { socket } of others) socket.close();
  });
});
