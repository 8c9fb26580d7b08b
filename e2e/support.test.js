import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Course, openTasks } from "./support/client.js";
import { Mock, openai } from "./support/mock.js";
import { Server } from "./support/server.js";

const says = (action, data) => openai({ action, reason: "r", data });
const shown = (request) => JSON.parse(JSON.parse(request.text).messages[1].content);

describe("support with an LLM", { concurrency: 6 }, () => {
  let llm, web, server, course;
  before(async () => {
    llm = await Mock.start((keys, request) => keys.find((key) => shown(request).question === key));
    web = await Mock.start();
    const services = {
      lms: { url: `${web.url}/lms`, description: "Payments" },
      runner: { url: `${web.url}/runner`, description: "Runs code" },
    };
    server = await Server.start({
      LLM_PROVIDER: "openai",
      LLM_BASE_URL: llm.url,
      LLM_MODEL: "m",
      SERVICES: JSON.stringify(services),
      ALLOW_PRIVATE_FETCH: true,
    });
    const rubric = [
      {
        id: "rows",
        text: "Four rows",
        indicator: "add",
        check: { type: "selector", deliverable: "site", selector: "tr", min: 4 },
      },
    ];
    course = await Course.publish(server, { tasks: openTasks({ recipe: { rubric } }) });
  });
  after(async () => {
    await server.stop();
    for (const mock of [llm, web]) mock.stop();
  });

  async function ask(text, replies, learner) {
    const requests = llm.on(text, ...replies);
    const asker = learner ?? (await course.enrol({ name: "Secret Name" }));
    return { ...(await asker.client.ok("POST", `${asker.path}/support`, { text })), requests, learner: asker };
  }

  test("it answers from the knowledge base, and remembers both sides of the dialogue", async () => {
    const first = await ask("Bills?", [says("answer", { text: "Under Account.", sources: ["payment.invoice", "invented"] })]);
    assert.deepEqual([first.action, first.text, first.sources], ["answer", "Under Account.", ["payment.invoice"]]);
    assert.equal(shown(first.requests[0]).knowledge.length, 3);
    assert.ok(!first.requests[0].text.includes("Secret Name") && !first.requests[0].text.includes(first.learner.id));
    const second = await ask("And then?", [says("answer", { text: "Payments." })], first.learner);
    assert.deepEqual(
      shown(second.requests[0]).dialogue.map((turn) => `${turn.from}: ${turn.text}`),
      ["learner: Bills?", "agent: Under Account."],
    );
  });

  test("it says why the code failed, from the learner's real check results", async () => {
    web.on("/short", { headers: { "Content-Type": "text/html" }, body: "<table><tr><td>1</table>" });
    const learner = await course.enrol();
    const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", {
      deliverables: { site: `${web.url}/short`, notes: "n" },
    });
    await learner.graded(evaluation.id);
    const relay = (request) => says("answer", { text: shown(request).results[0].text });
    const { text } = await ask("Why?", [says("fetch_external", { endpoint: "last_evaluation" }), relay], learner);
    assert.match(text, /Four rows.*1 found, 4 needed/);
  });

  test("code, not the model, says whose data a service is asked for", async () => {
    const calls = web.on("/lms", (request) => ({ body: { paid: true, learner: JSON.parse(request.text).learnerId } }));
    const params = { query: "paid?", learnerId: "someone-else", user_email: "x@example.org", target: `${web.url}/other` };
    const { learner, requests } = await ask("Paid?", [
      says("fetch_external", { endpoint: "lms", params }),
      says("answer", { text: "Yes." }),
    ]);
    assert.deepEqual(JSON.parse(calls[0].text), {
      type: "lookup",
      course: course.id,
      learnerId: learner.id,
      params: { query: "paid?" },
    });
    assert.equal(shown(requests[1]).results[0].text, '{"paid":true,"learner":"this learner"}');
  });

  test("a dead service is reported to the model", async () => {
    web.on("/runner", { status: 500 });
    const { action, requests } = await ask("Run it", [
      says("fetch_external", { endpoint: "runner" }),
      says("escalate", { summary: "It is down." }),
    ]);
    assert.match(shown(requests[1]).results[0].text, /failed/);
    assert.equal(action, "escalate");
  });

  test("a model can name no URL", async () => {
    const calls = web.on("/forbidden", {});
    const fetching = await ask("Fetch it", [says("fetch_external", { endpoint: `${web.url}/forbidden` })]);
    const linking = await ask("Link it", [says("answer", { text: `See [this](${web.url}/forbidden).` })]);
    assert.deepEqual([fetching.action, fetching.requests.length, linking.action, calls.length], ["escalate", 2, "escalate", 0]);
  });

  for (const [what, replies, action, calls] of [
    ["repairs a reply once", [openai("Sure!"), says("answer", { text: "Here." })], "answer", 2],
    ["escalates after a failed repair", [says("shrug", {})], "escalate", 2],
    ["escalates after three lookups", [says("fetch_external", { endpoint: "grading_status" })], "escalate", 4],
  ]) {
    test(`it ${what}`, async () => {
      const reply = await ask(what, replies);
      assert.deepEqual([reply.action, reply.requests.length], [action, calls]);
    });
  }

  test("an answer that gives the task away is held back", async () => {
    assert.doesNotMatch((await ask("Solve it", [says("answer", { text: "It is 5/6." })])).text, /5\/6/);
  });

  for (const [text, reply] of [
    ["Where is my invoice?", { status: 503 }],
    ["Where are invoices?", { hang: true }],
  ]) {
    test(`a clear match is returned as written when the LLM gives ${JSON.stringify(reply)}`, async () => {
      assert.equal((await ask(text, [reply])).text, "Invoices are under Account, then Payments.");
    });
  }
});
