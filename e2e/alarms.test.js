// What the agent does unasked, when an alarm rings, and how it tells the school.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { before, describe, test } from "node:test";
import { Course, eventually, openTasks } from "./support/client.js";
import { WEBHOOK_KEY, withGemini } from "./support/deployments.js";

let server, receiver;
before(async () => {
  ({ server, receiver } = await withGemini());
});

/** Matches the webhooks about one learner. */
const about = (learnerId) => (request) => request.url === "/hook" && JSON.parse(request.text).data.learnerId === learnerId;

/** Refuses the first try at each of a learner's webhooks, and returns the list that the second is added to. */
function receiveOnSecondTry(learnerId) {
  const seen = new Set();
  const delivered = [];
  receiver.when(about(learnerId), (request) => {
    const id = request.headers["webhook-id"];
    if (!seen.has(id)) {
      seen.add(id);
      return { status: 302 };
    }
    delivered.push(request);
    return { status: 204 };
  });
  return delivered;
}

describe("alarms and webhooks", { concurrency: true }, () => {
  test("alarms climb the whole ladder, and each step is announced and signed", async () => {
    const course = await Course.publish(server, {
      diagnostic: undefined,
      goals: [{ id: "g", title: "G", tasks: ["comparing"] }],
      policy: { idleAfter: "2s", recheckAfter: "1s" },
    });
    const delivered = receiveOnSecondTry("idle");
    const learner = await course.enrol({}, "idle");
    await eventually("six announcements, with no request to the learner's agent", () => delivered.length >= 6);

    const messages = await learner.list("messages");
    const kinds = messages.map((message) => message.kind);
    assert.deepEqual(kinds, ["assignment", "reminder", "hint", "example", "mentor"]);

    const notices = delivered.map((request) => JSON.parse(request.text));
    const announced = notices.flatMap((notice) => notice.data.message ?? []);
    announced.sort((a, b) => a.at.localeCompare(b.at));
    assert.deepEqual(announced, messages);
    const ticket = await course.ticket(learner, "stuck");
    assert.equal(notices.find((notice) => notice.type === "ticket.opened").data.ticket.id, ticket.id);

    for (const { headers, text } of delivered) {
      const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${text}`;
      const signature = createHmac("sha256", WEBHOOK_KEY).update(signed).digest("base64");
      assert.equal(headers["webhook-signature"], `v1,${signature}`);
    }
  });

  test("a review comes by alarm, and a receiver that hangs holds nobody up", async (t) => {
    const course = await Course.publish(server, { tasks: openTasks(), policy: { reviewEvery: "3s" } });
    const hanging = receiver.when(about("unheard"), { hang: true });
    const learner = await course.enrol({}, "unheard");
    // Left alone, this learner's alarms would keep the shared server busy.
    t.after(() => server.admin.ok("DELETE", "/v1/learners/unheard"));

    await eventually("a webhook to hang", () => hanging.length > 0);
    const reviewsBefore = (await learner.list("reviews")).length;
    await learner.quiz("decimals");
    await eventually("a review", async () => (await learner.list("reviews")).length > reviewsBefore);
  });
});
