// Many learners who fall due at once, counted by the webhooks that they cause.
import { randomBytes } from "node:crypto";
import type { RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, median, pick, pool, quantile, withServer } from "./measure.ts";
import { type Learner, type Target, withTarget } from "./target.ts";
import { COURSE, fractions } from "./workload.ts";

const LEARNERS = 2000;
/** So many learners finish their course, and as many again are passed to a mentor. */
const LEFT_ALONE = 50;
const IDLE_SECONDS = 5;
/** This is enough to enrol everyone before the first falls due. */
const LEAD_MS = 90_000;
const PATIENCE_MS = 300_000;

interface Notice {
  data: { learnerId: string; message?: { id: string; kind: string; at: string } };
}

/** The reminders that the webhook has been told of. */
interface Reminders {
  idsByLearner: Map<string, Set<string>>;
  sentAt: number[];
}

export function nudges(): Promise<void> {
  const reminders: Reminders = { idsByLearner: new Map(), sentAt: [] };
  const receiver: RequestListener = async (request, response) => {
    const { learnerId, message } = ((await json(request)) as Notice).data;
    if (message?.kind === "reminder") {
      const ids = reminders.idsByLearner.get(learnerId) ?? new Set<string>();
      ids.add(message.id);
      reminders.idsByLearner.set(learnerId, ids);
      reminders.sentAt.push(Date.parse(message.at));
    }
    response.end();
  };
  return withServer(receiver, (url) => {
    const settings = { WEBHOOK_URL: url, WEBHOOK_SECRET: `whsec_${randomBytes(24).toString("base64")}` };
    return withTarget({ settings }, (target) => fallDueAtOnce(target, reminders));
  });
}

async function fallDueAtOnce(target: Target, reminders: Reminders): Promise<void> {
  const resting = await enrolResting(target);
  const revisionsBefore = await revisions(target, resting);

  await target.admin("PUT", COURSE, { ...fractions, policy: { idleAfter: `${IDLE_SECONDS}s`, quietHours: "none" } });
  const startsAt = Date.now() + LEAD_MS;
  await pool(LEARNERS, (n) => target.enrol(`learner${n}`, { startsAt: new Date(startsAt) }));
  atMost("seconds that enrolment ran past the start", Math.max(0, (Date.now() - startsAt) / 1000), 0);

  const nudged = () => [...reminders.idsByLearner].filter(([learnerId]) => learnerId.startsWith("learner"));
  while (nudged().length < LEARNERS && Date.now() < startsAt + PATIENCE_MS) await sleep(1000);
  await target.settle();

  const sinceStart = reminders.sentAt.filter((at) => at > startsAt);
  const secondsLate = sinceStart.map((at) => (at - startsAt) / 1000 - IDLE_SECONDS);
  console.log(`seconds from due to sent: median ${median(secondsLate).toFixed(0)}, last ${quantile(secondsLate, 1).toFixed(0)}`);

  const nudgedOnce = nudged().filter(([, ids]) => ids.size === 1);
  atMost(`of ${LEARNERS} learners, those without exactly one nudge`, LEARNERS - nudgedOnce.length, 0);

  const revisionsAfter = await revisions(target, resting);
  const woken = revisionsAfter.filter((revision, n) => revision !== revisionsBefore[n]);
  atMost(`of ${resting.length} finished or escalated learners, those with any further input`, woken.length, 0);
}

/** Returns learners who are finished or escalated, in a course that would otherwise check in every few seconds. */
async function enrolResting(target: Target): Promise<Learner[]> {
  const course = "/v1/courses/resting";
  const goals = [{ id: "g", title: "G", tasks: ["parts"] }];
  const policy = { idleAfter: "3s", recheckAfter: "1s", quietHours: "none" };
  await target.admin("PUT", course, { ...fractions, id: "resting", diagnostic: undefined, goals, policy });
  const learners = await pool(2 * LEFT_ALONE, async (n) => {
    const learner = await target.enrol(`resting${n}`, {}, course);
    if (n < LEFT_ALONE) await target.send(learner, { type: "TASK_SUBMITTED" });
    return learner;
  });

  async function openTickets(): Promise<number> {
    const { items } = await target.admin<{ items: unknown[] }>("GET", `${course}/tickets?status=open`);
    return items.length;
  }
  while ((await openTickets()) < LEFT_ALONE) await sleep(1000);
  await target.settle();
  return learners;
}

/** Returns how many inputs each learner's agent has taken. */
function revisions(target: Target, learners: Learner[]): Promise<number[]> {
  return pool(learners.length, async (n) => {
    const { revision } = await target.admin<{ revision: number }>("GET", pick(learners, n).path);
    return revision;
  });
}
