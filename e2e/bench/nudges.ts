// Many learners who fall due at once, counted by the webhooks that they cause.
import { randomBytes } from "node:crypto";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, pick, pool, quantile, withServer } from "./measure.ts";
import { type Learner, Target } from "./target.ts";
import { COURSE, fractions } from "./workload.ts";

const LEARNERS = 2000;
const LEFT_ALONE = 50;
/** Enough to enrol everyone before the first falls due. */
const LEAD_MS = 90_000;
const PATIENCE_MS = 300_000;

interface Notice {
  data: { learnerId: string; message?: { id: string; kind: string; at: string } };
}

export async function nudges(): Promise<void> {
  const reminders = new Map<string, Set<string>>();
  const sentAt: number[] = [];
  await withServer(
    async (request, response) => {
      const { learnerId, message } = ((await json(request)) as Notice).data;
      if (message?.kind === "reminder") {
        reminders.set(learnerId, (reminders.get(learnerId) ?? new Set<string>()).add(message.id));
        sentAt.push(Date.parse(message.at));
      }
      response.end();
    },
    async (url) => {
      const target = await Target.start({ WEBHOOK_URL: url, WEBHOOK_SECRET: `whsec_${randomBytes(24).toString("base64")}` });
      try {
        const resting = await leaveAlone(target);
        const revisions = () =>
          pool(resting.length, async (n) => (await target.admin<{ revision: number }>("GET", pick(resting, n).path)).revision);
        const before = await revisions();

        await target.admin("PUT", COURSE, { ...fractions, policy: { idleAfter: "5s", quietHours: "none" } });
        const startsAt = Date.now() + LEAD_MS;
        await pool(LEARNERS, (n) => target.enrol(`learner${n}`, { startsAt: new Date(startsAt) }));
        atMost("seconds that enrolment ran past the start", Math.max(0, (Date.now() - startsAt) / 1000), 0);
        const nudged = () => [...reminders].filter(([id]) => id.startsWith("learner"));
        while (nudged().length < LEARNERS && Date.now() < startsAt + PATIENCE_MS) await sleep(1000);
        await target.settle();

        const lateness = sentAt.filter((at) => at > startsAt).map((at) => (at - startsAt) / 1000 - 5);
        console.log(
          `seconds from due to sent: median ${quantile(lateness, 0.5).toFixed(0)}, last ${quantile(lateness, 1).toFixed(0)}`,
        );
        atMost(
          `of ${LEARNERS} learners, those without exactly one nudge`,
          LEARNERS - nudged().filter(([, ids]) => ids.size === 1).length,
          0,
        );
        const woken = (await revisions()).filter((revision, n) => revision !== before[n]);
        atMost(`of ${resting.length} finished or escalated learners, those with any further input`, woken.length, 0);
      } finally {
        await target.stop();
      }
    },
  );
}

/** Returns learners who are finished or escalated, in a course that would otherwise check in every few seconds. */
async function leaveAlone(target: Target): Promise<Learner[]> {
  const course = "/v1/courses/resting";
  const goals = [{ id: "g", title: "G", tasks: ["parts"] }];
  const policy = { idleAfter: "3s", recheckAfter: "1s", quietHours: "none" };
  await target.admin("PUT", course, { ...fractions, id: "resting", diagnostic: undefined, goals, policy });
  const learners = await pool(2 * LEFT_ALONE, async (n) => {
    const learner = await target.enrol(`resting${n}`, {}, course);
    if (n < LEFT_ALONE) await target.send(learner, { type: "TASK_SUBMITTED" });
    return learner;
  });
  while ((await target.admin<{ items: unknown[] }>("GET", `${course}/tickets?status=open`)).items.length < LEFT_ALONE)
    await sleep(1000);
  await target.settle();
  return learners;
}
