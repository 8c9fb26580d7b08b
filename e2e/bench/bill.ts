// The platform's bill for a month, from the counts of a few learners who live through one on a moved clock.
import { atMost, scaled } from "./measure.ts";
import { type Learner, type Target, withTarget } from "./target.ts";
import { COURSE, LIGHT, quizIn, withQuizzes } from "./workload.ts";

const COHORT = 1000;
const [STUDY_DAYS, EVENTS_PER_DAY, QUIZ_EVERY] = [20, 15, 3];
const [MINUTE, DAY] = [60_000, 86_400_000];
const SWEEPS = (30 * DAY) / (10 * MINUTE);
const OBJECT_GB = 0.128;
const D1_BYTES_MAX = 10e9;

/** Dollars for a million on the Paid plan, as of December 2026. What the plan includes is not taken off. */
const PRICES: Record<string, number> = {
  "Worker requests": 0.3,
  "Worker CPU ms": 0.02,
  "object requests": 0.15,
  "object ms": (12.5 * OBJECT_GB) / 1000,
  "object rows read": 0.001,
  "object rows written": 1,
  "object bytes": 0.2 / 1000,
  "D1 calls": 0,
  "D1 rows read": 0.001,
  "D1 rows written": 1,
  "D1 bytes": 0.75 / 1000,
};

type Counts = Record<string, Record<string, number>>;

interface Reading {
  counts: Counts;
  d1Bytes: number;
  objectBytes: number;
}

/** Two days of three are for study. Events are minutes apart, so no quiz shares a sync, and each is a first attempt. */
async function liveMonth(target: Target, learners: Learner[]): Promise<void> {
  const GAP = 3 * MINUTE;
  for (let day = 0, quizzes = 0; day < STUDY_DAYS; day++) {
    for (let n = 1; n <= EVENTS_PER_DAY; n++) {
      const event = n % QUIZ_EVERY ? { ...LIGHT, taskId: "comparing" } : quizIn(quizzes++);
      for (const learner of learners) {
        await target.send(learner, event);
        await target.admin("POST", `/pass/${GAP / learners.length}`);
      }
    }
    await target.admin("POST", `/pass/${(1 + (day % 2)) * DAY - EVENTS_PER_DAY * GAP}`);
  }
}

const sum = (causes: Record<string, number> = {}): number => Object.values(causes).reduce((a, b) => a + b, 0);

export function bill(): Promise<void> {
  return withTarget({ bundle: "meter" }, async (target) => {
    const read = () => target.admin<Reading>("POST", "/reading");
    await target.admin("PUT", COURSE, withQuizzes((STUDY_DAYS * EVENTS_PER_DAY) / QUIZ_EVERY));
    const learners: Learner[] = [];
    while (learners.length < scaled(4)) learners.push(await target.enrol(`learner${learners.length}`));
    await target.admin("POST", `/pass/${MINUTE}`);
    const [before, cpuBefore] = [await read(), target.cpuMs()];
    await liveMonth(target, learners);
    const [after, cpuAfter] = [await read(), target.cpuMs()];
    await target.admin("POST", "/sweep");
    const sweep = await read();

    const counts: Counts = {
      ...after.counts,
      "Worker CPU ms": { "all of workerd's, of which only the edge's is billed": cpuAfter - cpuBefore },
      "object bytes": { "at the month's end": after.objectBytes },
      "D1 bytes": { "added in the month": after.d1Bytes - before.d1Bytes },
    };
    const perLearner = (item: string) => sum(counts[item]) / learners.length;
    const line = (what: string, amount: number, price: number) =>
      console.log(
        `${what.padEnd(66)}${amount.toFixed(1).padStart(12)}${((amount * COHORT * price) / 1e6).toFixed(3).padStart(12)}`,
      );
    console.log(`${"".padEnd(66)}${"a learner".padStart(12)}${`$ for ${COHORT}`.padStart(12)}`);
    let dollars = 0;
    for (const [item, price] of Object.entries(PRICES)) {
      const sweeps = (SWEEPS * (sum(sweep.counts[item]) + Number(item === "Worker requests"))) / COHORT;
      const total = perLearner(item) + sweeps;
      dollars += (total * COHORT * price) / 1e6;
      line(item, total, price);
      const causes = Object.entries(counts[item] ?? {}).map(([cause, amount]) => [cause, amount / learners.length] as const);
      for (const [cause, amount] of [...causes, ["cron", sweeps] as const].sort(([, a], [, b]) => b - a)) {
        if (amount > total / 100) line(`    ${cause}`, amount, price);
      }
    }
    console.log(`D1's 10 GB hold ${Math.round(D1_BYTES_MAX / perLearner("D1 bytes"))} such learner-months`);
    atMost(`dollars a month for ${COHORT} learners`, dollars, 3);
  });
}
