import assert from "node:assert/strict";
import { createHmac, randomBytes } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { Course, eventually, openTasks } from "./support/client.js";
import { Mock } from "./support/mock.js";
import { Server } from "./support/server.js";

describe("nobody stays stuck", { concurrency: 4 }, () => {
  const key = randomBytes(32);
  const delivered = [];
  let receiver, server;
  before(async () => {
    receiver = await Mock.start();
    const refused = new Set();
    receiver.on("/hook", (request) => {
      const body = JSON.parse(request.text);
      if (body.data.learnerId === "unheard") return { hang: true };
      // Each delivery fails once, so that all of them are retried.
      if (!refused.has(request.headers["webhook-id"])) return refused.add(request.headers["webhook-id"]) && { status: 302 };
      delivered.push({ ...request, ...body });
      return { status: 204 };
    });
    server = await Server.start({ WEBHOOK_URL: `${receiver.url}/hook`, WEBHOOK_SECRET: `whsec_${key.toString("base64")}` });
  });
  after(async () => {
    await server.stop();
    receiver.stop();
  });

  test("alarms climb the whole ladder, and each step is announced and signed", async () => {
    const goals = [{ id: "g", title: "G", tasks: ["comparing"] }];
    const course = await Course.publish(server, {
      diagnostic: undefined,
      goals,
      policy: { idleAfter: "2s", recheckAfter: "1s" },
    });
    const learner = await course.enrol();
    const own = () => delivered.filter((d) => d.data.learnerId === learner.id);
    await eventually("six announcements, with no request to the learner's agent", () => own().length >= 6);

    const messages = await learner.list("messages");
    assert.deepEqual(
      messages.map((m) => m.kind),
      ["assignment", "reminder", "hint", "example", "mentor"],
    );
    const announced = own().flatMap((d) => d.data.message ?? []);
    assert.deepEqual(
      announced.toSorted((a, b) => a.at.localeCompare(b.at)),
      messages,
    );
    assert.equal(own().find((d) => d.type === "ticket.opened").data.ticket.id, (await course.ticket(learner, "stuck")).id);
    for (const { headers, text } of own()) {
      const mac = createHmac("sha256", key).update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${text}`);
      assert.equal(headers["webhook-signature"], `v1,${mac.digest("base64")}`);
    }
  });

  test("a question goes from the learner to a mentor and back, and then needs none", async () => {
    const course = await Course.publish(server);
    const learner = await course.enrol({}, undefined, { group: "evening" });
    const question = { id: "q1", text: "Is there a discount for students?" };
    const replies = await Promise.all([1, 2, 3].map(() => learner.client.ok("POST", `${learner.path}/support`, question)));
    assert.deepEqual(replies, [replies[0], replies[0], replies[0]]);
    assert.deepEqual([replies[0].action, replies[0].text.includes("mentors@example.org")], ["escalate", true]);

    const ticket = await course.ticket(learner, "support");
    assert.deepEqual([ticket.id, ticket.context.dialogue[0].text], [replies[0].ticketId, question.text]);
    await learner.fromMentor("TICKET_CLAIMED", { ticketId: ticket.id });
    await eventually(
      "the claim",
      async () => (await course.mentor.list(`${course.path}/tickets?assignee=mentor&group=evening`)).length,
    );
    assert.equal((await course.mentor.list(`${course.path}/learners?sort=need&group=evening`))[0].concerns[0], "question");
    await learner.fromMentor("MENTOR_REPLIED", { text: "Yes, 10%.", ticketId: ticket.id, resolve: true });
    assert.deepEqual(
      (await learner.list("messages")).slice(1).map((m) => [m.kind, m.question ?? m.text]),
      [
        ["support", question.text],
        ["mentor", "Yes, 10%."],
      ],
    );
    await course.ticket(learner, "support", "resolved");
    assert.equal((await course.mentor.ok("GET", `${course.path}/insights`)).unansweredTopics[0].word, "discount");

    const entry = await course.mentor.ok("POST", `${course.path}/knowledge`, { question: question.text, answer: "Yes, 10%." });
    const other = await course.enrol();
    assert.equal((await other.client.ok("POST", `${other.path}/support`, { text: "student discount?" })).text, "Yes, 10%.");
    assert.equal((await course.mentor.call("DELETE", `${course.path}/knowledge/${entry.id}`)).status, 204);
  });

  test("a review comes by alarm, and a receiver that hangs holds nobody up", async () => {
    const course = await Course.publish(server, { tasks: openTasks(), policy: { reviewEvery: "3s" } });
    const learner = await course.enrol({}, "unheard");
    await learner.quiz("decimals");
    const review = await eventually("a review", async () =>
      (await learner.list("reviews")).find((r) => r.competencies[0].trend === "rising"),
    );
    assert.ok(review.competencies[0].series.length >= 2 && review.goals[0].likelyAt);
  });
});
