import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { backOffMs, Client } from "../client/client.ts";
import { Mock } from "./support/mock.js";

const EVENTS = "/v1/courses/{course}/learners/{learner}/events";
const json = (status, body, headers) => ({ status, body, headers: { "Content-Type": "application/json", ...headers } });

let mock;
before(async () => {
  mock = await Mock.start();
});
after(() => mock.stop());

test("an event keeps its id through faults, and the server's wait is heeded", async () => {
  const portal = { headers: { "Content-Type": "text/html" }, body: "<p>Sign in" };
  const replies = [
    json(503, {}),
    json(429, {}, { "Retry-After": "20" }),
    { status: 502 },
    portal,
    json(200, { duplicate: true }),
  ];
  const requests = mock.on("/v1/courses/c/learners/a%2F%24%26/events", ...replies);
  const waits = [];
  const client = new Client({ url: `${mock.url}/`, retry: async (problem, tries) => waits.push(backOffMs(problem, tries)) });
  assert.deepEqual(await client.call("post", EVENTS, { course: "c", learner: "a/$&" }, { type: "WORK_SAVED" }), {
    duplicate: true,
  });
  assert.ok(JSON.parse(requests[0].text).id);
  assert.deepEqual([requests.length, new Set(requests.map(({ text }) => text)).size], [5, 1]);
  assert.deepEqual([waits[0] <= 1000, waits[1], waits[3] >= 4000], [true, 20_000, true]);
});

test("a refusal, or a wait too long to sit out, is thrown at once", async () => {
  const client = new Client({ url: mock.url });
  for (const [status, headers] of [[422], [429, { "Retry-After": "3600" }]]) {
    const requests = mock.on(
      "/v1/courses/c/learners/a/events",
      json(status, { code: "no", errors: [{ path: "data.x[0]", message: "m" }] }, headers),
    );
    const sending = client.call("post", EVENTS, { course: "c", learner: "a" }, { type: "WORK_SAVED" });
    await assert.rejects(
      sending,
      (problem) => problem.status === status && problem.code === "no" && problem.at("data.x") === "m",
    );
    assert.equal(requests.length, 1);
  }
});

test("a list is read to its end, past a fault", async () => {
  const pages = [json(200, { items: [1], next: "n" }), json(500, {}), json(200, { items: [2], next: null })];
  const requests = mock.on("/v1/courses/c/tickets", ...pages);
  const items = await Array.fromAsync(
    new Client({ url: mock.url }).list("/v1/courses/{course}/tickets", { course: "c", assignee: "" }),
  );
  assert.deepEqual([items, requests[2].url], [[1, 2], "/v1/courses/c/tickets?limit=200&assignee=&after=n"]);
});
