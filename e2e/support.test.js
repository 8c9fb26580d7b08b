// Learners' questions: answered from the knowledge base, by an LLM with its lookups, or by a mentor.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { Course, eventually, openTasks } from "./support/client.js";
import { withOpenAI, withoutLLM } from "./support/deployments.js";
import { html, Mock, openai } from "./support/mock.js";

const says = (action, data) => openai({ action, reason: "r", data });
/** Returns what a request shows the LLM: the question, the dialogue, the knowledge and the results of lookups. */
const shown = (request) => JSON.parse(JSON.parse(request.text).messages[1].content);

test("with no LLM, a question goes from the learner to a mentor and back, and then needs none", async () => {
  const { server } = await withoutLLM();
  const course = await Course.publish(server);
  const learner = await course.enrol({}, undefined, { group: "evening" });

  // Three copies of a question at once get one reply.
  const question = { id: "q1", text: "Is there a discount for students?" };
  const ask = () => learner.client.ok("POST", `${learner.path}/support`, question);
  const [reply, ...repeats] = await Promise.all([ask(), ask(), ask()]);
  assert.deepEqual(repeats, [reply, reply]);
  assert.equal(reply.action, "escalate");
  assert.match(reply.text, /mentors@example\.org/);

  // A mentor finds it, claims it and answers.
  const ticket = await course.ticket(learner, "support");
  assert.equal(ticket.id, reply.ticketId);
  assert.equal(ticket.context.dialogue[0].text, question.text);
  await learner.fromMentor("TICKET_CLAIMED", { ticketId: ticket.id });
  await eventually("the claim", async () => {
    const claimed = await course.mentor.list(`${course.path}/tickets?assignee=mentor&group=evening`);
    return claimed.length > 0;
  });
  const [neediest] = await course.mentor.list(`${course.path}/learners?sort=need&group=evening`);
  assert.equal(neediest.concerns[0], "question");
  await learner.fromMentor("MENTOR_REPLIED", { text: "Yes, 10%.", ticketId: ticket.id, resolve: true });
  const [, asked, answered, ...later] = await learner.list("messages");
  assert.partialDeepStrictEqual(asked, { kind: "support", question: question.text });
  assert.partialDeepStrictEqual(answered, { kind: "mentor", text: "Yes, 10%." });
  assert.deepEqual(later, []);
  await course.ticket(learner, "support", "resolved");
  const insights = await course.mentor.ok("GET", `${course.path}/insights`);
  assert.equal(insights.unansweredTopics[0].word, "discount");

  // Once the answer is in the knowledge base, the next learner has it at once.
  const entry = await course.mentor.ok("POST", `${course.path}/knowledge`, { question: question.text, answer: "Yes, 10%." });
  const next = await course.enrol();
  assert.equal((await next.client.ok("POST", `${next.path}/support`, { text: "student discount?" })).text, "Yes, 10%.");
  assert.equal((await course.mentor.call("DELETE", `${course.path}/knowledge/${entry.id}`)).status, 204);
});

test("near matches outlast a reload, and an answer that did not help reaches a mentor once", async () => {
  const { server } = await withoutLLM();
  const course = await Course.publish(server);
  const learner = await course.enrol();
  const ask = (id, text) => learner.client.ok("POST", `${learner.path}/support`, { id, text });

  const answered = await ask("q1", "Where is my invoice?");
  assert.equal(answered.action, "answer");
  assert.match(answered.note, /ask for a person/);
  await learner.send("SUPPORT_RATED", undefined, { supportId: "q1", helpful: false });
  await learner.send("SUPPORT_RATED", undefined, { supportId: "q1", helpful: false });
  const ticket = await course.ticket(learner, "support");
  assert.deepEqual(
    ticket.context.dialogue.slice(0, 2).map((turn) => turn.text),
    ["Where is my invoice?", answered.text],
  );

  const near = await ask("q2", "Can my employer's address go on the invoice?");
  assert.partialDeepStrictEqual(near, { action: "escalate", ticketId: ticket.id, related: [{ text: answered.text }] });
  const messages = (await learner.list("messages")).filter((message) => message.kind === "support");
  assert.deepEqual(
    messages.map((message) => message.supportId),
    ["q1", "q1", "q2"],
  );
  assert.deepEqual(messages[2].related, near.related);

  const rating = { type: "SUPPORT_RATED", data: { supportId: "q3", helpful: false } };
  const refused = await learner.client.call("POST", `${learner.path}/events`, rating);
  assert.equal(refused.status, 422);
  assert.match(refused.text, /data\.supportId/);
});

describe("support with an LLM", { concurrency: 6 }, () => {
  let server, llm, services, course;
  before(async () => {
    ({ server, llm, services } = await withOpenAI());
    const check = { type: "selector", deliverable: "site", selector: "tr", min: 4 };
    const rubric = [{ id: "rows", text: "Four rows", indicator: "add", check }];
    course = await Course.publish(server, { tasks: openTasks({ recipe: { rubric } }) });
  });

  /** Asks a question that no other test asks, which the LLM meets with these replies. */
  async function ask(text, replies, learner) {
    const requests = llm.when((request) => shown(request).question === text, ...replies);
    const asker = learner ?? (await course.enrol({ name: "Secret Name" }));
    const reply = await asker.client.ok("POST", `${asker.path}/support`, { text });
    return { ...reply, requests, learner: asker };
  }

  // These two come first because they take longest.
  for (const [text, reply] of [
    ["Where are invoices?", { hang: true }],
    ["Where is my invoice?", { status: 503 }],
  ]) {
    test(`a clear match is returned as written when the LLM gives ${JSON.stringify(reply)}`, async () => {
      assert.equal((await ask(text, [reply])).text, "Invoices are under Account, then Payments.");
    });
  }

  test("it answers from the knowledge base, and remembers both sides of the dialogue", async () => {
    const first = await ask("Bills?", [says("answer", { text: "Under Account.", sources: ["payment.invoice", "invented"] })]);
    assert.equal(first.action, "answer");
    assert.equal(first.text, "Under Account.");
    assert.deepEqual(first.sources, ["payment.invoice"]);
    const [request] = first.requests;
    assert.equal(shown(request).knowledge.length, 3);
    assert.ok(!request.text.includes("Secret Name"));
    assert.ok(!request.text.includes(first.learner.id));

    const second = await ask("And then?", [says("answer", { text: "Payments." })], first.learner);
    const dialogue = shown(second.requests[0]).dialogue.map((turn) => `${turn.from}: ${turn.text}`);
    assert.deepEqual(dialogue, ["learner: Bills?", "agent: Under Account."]);
  });

  test("it says why the code failed, from the learner's real check results", async (t) => {
    const site = await Mock.start();
    t.after(() => site.stop());
    site.on("/short", html("<table><tr><td>1</table>"));
    const learner = await course.enrol();
    const deliverables = { site: `${site.url}/short`, notes: "n" };
    const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables });
    await learner.graded(evaluation.id);

    const relayTheResult = (request) => says("answer", { text: shown(request).results[0].text });
    const { text } = await ask("Why?", [says("fetch_external", { endpoint: "last_evaluation" }), relayTheResult], learner);
    assert.match(text, /Four rows.*has 1 of these, and needs at least 4/);
  });

  test("code, not the model, says whose data a service is asked for", async () => {
    const calls = services.on("/lms", (request) => ({ body: { paid: true, learner: JSON.parse(request.text).learnerId } }));
    const params = { query: "paid?", learnerId: "someone-else", user_email: "x@example.org", target: `${services.url}/other` };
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

  test("a query about another learner is not sent, and a reply about one is dropped", async () => {
    const other = await course.enrol();
    const reply = { body: { learnerId: other.id, owes: "forty crowns" } };
    const calls = services.when((request) => request.text.includes("crowns"), reply);
    const lookUp = (query) => says("fetch_external", { endpoint: "lms", params: { query } });
    const { requests } = await ask("Has my friend paid?", [
      lookUp(`Has ${other.id.toUpperCase()} paid the crowns?`),
      lookUp("Has friend@example.org paid the crowns?"),
      lookUp("Who owes crowns?"),
      says("escalate", { summary: "It is about someone else." }),
    ]);
    assert.equal(calls.length, 1);
    const [byID, byAddress, byReply] = shown(requests[3]).results;
    assert.match(byID.text, /not sent/);
    assert.match(byAddress.text, /not sent/);
    assert.match(byReply.text, /dropped/);
    assert.ok(!requests[3].text.includes("forty"));
  });

  test("the learner's own address may be looked up, but not one that they have claimed since", async () => {
    const learner = await course.enrol({ email: "own@example.org" });
    await learner.send("PROFILE_UPDATED", undefined, { email: "claimed@example.org" });
    services.when((request) => request.text.includes("ducats"), { body: { email: "own@example.org", paid: true } });
    const lookUp = (query) => says("fetch_external", { endpoint: "lms", params: { query } });
    const replies = [
      lookUp("ducats of Own@example.org"),
      lookUp("ducats of claimed@example.org"),
      says("answer", { text: "Yes." }),
    ];
    const { requests } = await ask("Are my ducats in?", replies, learner);
    const [own, claimed] = shown(requests[2]).results;
    assert.match(own.text, /"paid":true/);
    assert.match(claimed.text, /not sent/);
  });

  test("a service that any course names as a verifier is no lookup", async () => {
    const check = { type: "service", deliverable: "site", service: "alt-text" };
    const rubric = [{ id: "alt", text: "Pictures are described", indicator: "add", check }];
    await Course.publish(server, { tasks: openTasks({ recipe: { rubric } }), knowledge: { payments: { service: "lms" } } });
    const { action, requests } = await ask("Check my pictures", [says("fetch_external", { endpoint: "alt-text" })]);
    const offered = shown(requests[0]).lookups.map((lookup) => lookup.name);
    assert.ok(offered.includes("lms"));
    assert.ok(!offered.includes("alt-text"));
    assert.equal(action, "escalate");
  });

  test("a dead service is reported to the model", async () => {
    services.on("/runner", { status: 500 });
    const { action, requests } = await ask("Run it", [
      says("fetch_external", { endpoint: "runner" }),
      says("escalate", { summary: "It is down." }),
    ]);
    assert.match(shown(requests[1]).results[0].text, /failed/);
    assert.equal(action, "escalate");
  });

  test("a model can name no URL", async () => {
    const url = `${services.url}/forbidden`;
    const calls = services.on("/forbidden", {});
    const fetching = await ask("Fetch it", [says("fetch_external", { endpoint: url })]);
    assert.equal(fetching.action, "escalate");
    assert.equal(fetching.requests.length, 2);
    const linking = await ask("Link it", [says("answer", { text: `See [this](${url}).` })]);
    assert.equal(linking.action, "escalate");
    assert.deepEqual(calls, []);
  });

  for (const [what, replies, action, calls] of [
    ["repairs a reply once", [openai("Sure!"), says("answer", { text: "Here." })], "answer", 2],
    ["escalates after a failed repair", [says("shrug", {})], "escalate", 2],
    ["escalates after three lookups", [says("fetch_external", { endpoint: "grading_status" })], "escalate", 4],
  ]) {
    test(`it ${what}`, async () => {
      const reply = await ask(what, replies);
      assert.equal(reply.action, action);
      assert.equal(reply.requests.length, calls);
    });
  }
});
