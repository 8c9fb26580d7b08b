// The typed client, against a mock of the API.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { backOffMs, Client } from "../client/client.ts";
import { Mock } from "./support/mock.js";

const EVENTS = "/v1/courses/{course}/learners/{learner}/events";
const json = (status, body, headers) => ({ status, body, headers: { "Content-Type": "application/json", ...headers } });

let api;
before(async () => {
  api = await Mock.start();
});
after(() => api.stop());

test("an event keeps its id through faults, and the server's wait is heeded", async () => {
  const signInPortal = { headers: { "Content-Type": "text/html" }, body: "<p>Sign in" };
  const requests = api.on(
    "/v1/courses/c/learners/a%2F%24%26/events",
    json(503, {}),
    json(429, {}, { "Retry-After": "20" }),
    { status: 502 },
    signInPortal,
    json(200, { duplicate: true }),
  );
  const waitsMs = [];
  const retry = async (problem, tries) => waitsMs.push(backOffMs(problem, tries));
  const client = new Client({ url: `${api.url}/`, retry });

  const reply = await client.call("post", EVENTS, { course: "c", learner: "a/$&" }, { type: "WORK_SAVED" });
  assert.deepEqual(reply, { duplicate: true });
  assert.ok(JSON.parse(requests[0].text).id);
  assert.equal(requests.length, 5);
  for (const request of requests) assert.equal(request.text, requests[0].text);
  assert.ok(waitsMs[0] <= 1000);
  assert.equal(waitsMs[1], 20_000);
  assert.ok(waitsMs[3] >= 4000);
});

test("a refusal, or a wait too long to sit out, is thrown at once", async () => {
  const client = new Client({ url: api.url });
  const body = { code: "no", errors: [{ path: "data.x[0]", message: "m" }] };
  for (const reply of [json(422, body), json(429, body, { "Retry-After": "3600" })]) {
    const requests = api.on("/v1/courses/c/learners/a/events", reply);
    await assert.rejects(client.call("post", EVENTS, { course: "c", learner: "a" }, { type: "WORK_SAVED" }), (problem) => {
      assert.equal(problem.status, reply.status);
      assert.equal(problem.code, "no");
      assert.equal(problem.at("data.x"), "m");
      return true;
    });
    assert.equal(requests.length, 1);
  }
});

test("a list is read to its end, past a fault", async () => {
  const replies = [json(200, { items: [1], next: "n" }), json(500, {}), json(200, { items: [2], next: null })];
  const requests = api.on("/v1/courses/c/tickets", ...replies);
  const client = new Client({ url: api.url });
  const items = await Array.fromAsync(client.list("/v1/courses/{course}/tickets", { course: "c", assignee: "" }));
  assert.deepEqual(items, [1, 2]);
  assert.equal(requests[2].url, "/v1/courses/c/tickets?limit=200&assignee=&after=n");
});
