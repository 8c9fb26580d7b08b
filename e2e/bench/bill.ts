// The platform's bill for a month, from the counts of a few learners who live through one on a moved clock.
import { atMost, scaled } from "./measure.ts";
import { MORE_SAVES_PER_QUIZ, OpenPage } from "./open-page.ts";
import { type Learner, type Target, withTarget } from "./target.ts";
import { COURSE, LIGHT, quizIn, withQuizzes } from "./workload.ts";

const COHORT = 1000;
const STUDY_DAYS = 20;
const EVENTS_PER_DAY = 15;
const EVENTS_PER_QUIZ = 3;

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/** A learner's events are this far apart, so that no quiz shares a sync. */
const EVENT_GAP_MS = 3 * MINUTE_MS;
const SAVE_GAP_MS = 10_000;
const PING_GAP_MS = 45_000;
const SWEEPS_PER_MONTH = (30 * DAY_MS) / (10 * MINUTE_MS);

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

/** How much of one billed item was used, by what caused it. */
type Causes = Record<string, number>;
/** The causes of each billed item. */
type Counts = Record<string, Causes>;

/** What the meter has counted since it was last read, and how much is stored. */
interface Reading {
  counts: Counts;
  d1Bytes: number;
  objectBytes: number;
}

interface Usage {
  learners: number;
  /** What all the learners used in the month. */
  month: Counts;
  /** What one run of the cron used. */
  sweep: Counts;
}

export async function bill(): Promise<void> {
  const usage = await withTarget({ bundle: "meter" }, (target) => measureUsage(target, liveMonth));
  console.log(`dollars a month for ${COHORT} learners, by their events alone: ${printBill(usage).toFixed(2)}`);

  console.log("\nThe same month through the learner's page");
  const onPages = await withTarget({ bundle: "meter" }, (target) => measureUsage(target, liveMonthOnPages));
  // The meter sees neither a socket's arrival at its object nor its close.
  const sockets = 2 * STUDY_DAYS * onPages.learners;
  onPages.month["object requests"] = { ...onPages.month["object requests"], "sockets, opened and closed": sockets };
  atMost(`dollars a month for ${COHORT} learners, with their pages`, printBill(onPages), 2.25);
  atMost("KB of D1 for a learner's month, of which 10 GB are to hold 250,000", sum(perLearner(onPages, "D1 bytes")) / 1000, 40);
  atMost("requests and object ms of a page that is idle for an hour", await withTarget({ bundle: "meter" }, measureIdleHour), 0);
}

/** Returns the dollars in all. */
function printBill(usage: Usage): number {
  printRow("", "a learner", `$ for ${COHORT}`);
  let dollars = 0;
  for (const [item, price] of Object.entries(PRICES)) {
    const causes = perLearner(usage, item);
    printItem(item, causes, price);
    dollars += costForCohort(sum(causes), price);
  }
  const d1BytesPerLearner = sum(perLearner(usage, "D1 bytes"));
  console.log(`D1's 10 GB hold ${Math.round(D1_BYTES_MAX / d1BytesPerLearner)} such learner-months`);
  return dollars;
}

async function measureUsage(target: Target, live: typeof liveMonth): Promise<Usage> {
  const readMeter = () => target.admin<Reading>("POST", "/reading");
  await target.admin("PUT", COURSE, withQuizzes((STUDY_DAYS * EVENTS_PER_DAY) / EVENTS_PER_QUIZ));
  const learners: Learner[] = [];
  for (let n = 0; n < scaled(4); n++) learners.push(await target.enrol(`learner${n}`));
  await moveClock(target, MINUTE_MS);

  const before = await readMeter();
  const cpuBefore = target.cpuMs();
  await live(target, learners);
  const after = await readMeter();
  const cpuAfter = target.cpuMs();
  await target.admin("POST", "/sweep");
  const sweep = await readMeter();

  return {
    learners: learners.length,
    month: {
      ...after.counts,
      "Worker CPU ms": { "all of workerd's, of which only the edge's is billed": cpuAfter - cpuBefore },
      "object bytes": { "at the month's end": after.objectBytes },
      "D1 bytes": { "added in the month": after.d1Bytes - before.d1Bytes },
    },
    // The cron's own call is billed as a request, which the meter does not see.
    sweep: { ...sweep.counts, "Worker requests": { ...sweep.counts["Worker requests"], scheduled: 1 } },
  };
}

/** Two days of three are for study, and each quiz is a first attempt. */
async function liveMonth(target: Target, learners: Learner[]): Promise<void> {
  let quizzesTaken = 0;
  for (let day = 0; day < STUDY_DAYS; day++) {
    for (let n = 1; n <= EVENTS_PER_DAY; n++) {
      const isQuiz = n % EVENTS_PER_QUIZ === 0;
      const event = isQuiz ? quizIn(quizzesTaken) : { ...LIGHT, taskId: "comparing" };
      if (isQuiz) quizzesTaken++;
      for (const learner of learners) {
        await target.send(learner, event);
        await moveClock(target, EVENT_GAP_MS / learners.length);
      }
    }
    const daysToNextStudy = day % 2 === 0 ? 1 : 2;
    await moveClock(target, daysToNextStudy * DAY_MS - EVENTS_PER_DAY * EVENT_GAP_MS);
  }
}

/** It has the events of liveMonth. A page is open for each day's study, and saves each answer of a quiz. */
async function liveMonthOnPages(target: Target, learners: Learner[]): Promise<void> {
  const pages = learners.map((learner) => new OpenPage(target, learner));
  let quizzesTaken = 0;
  const sendOnEach = async (event: object, thenMs: number) => {
    for (const page of pages) {
      await page.send(event);
      await moveClock(target, thenMs / pages.length);
    }
  };
  for (let day = 0; day < STUDY_DAYS; day++) {
    for (const page of pages) await page.open();
    for (let n = 0; n < EVENTS_PER_DAY; n += EVENTS_PER_QUIZ) {
      const quiz = quizIn(quizzesTaken) as { taskId: string };
      const save = { ...LIGHT, taskId: quiz.taskId };
      quizzesTaken++;
      await sendOnEach(save, EVENT_GAP_MS);
      for (let more = 0; more < MORE_SAVES_PER_QUIZ; more++) await sendOnEach(save, SAVE_GAP_MS);
      await sendOnEach(save, EVENT_GAP_MS - MORE_SAVES_PER_QUIZ * SAVE_GAP_MS);
      await sendOnEach(quiz, EVENT_GAP_MS);
    }
    for (const page of pages) await page.close();
    const daysToNextStudy = day % 2 === 0 ? 1 : 2;
    await moveClock(target, daysToNextStudy * DAY_MS - EVENTS_PER_DAY * EVENT_GAP_MS);
  }
}

/** Returns the requests and the milliseconds of the object that an open page uses in an hour. */
async function measureIdleHour(target: Target): Promise<number> {
  await target.admin("PUT", COURSE, withQuizzes(1));
  const page = new OpenPage(target, await target.enrol("idle"));
  await page.open();
  await moveClock(target, MINUTE_MS);
  await target.admin("POST", "/reading");
  for (let ms = 0; ms < 60 * MINUTE_MS; ms += PING_GAP_MS) {
    await moveClock(target, PING_GAP_MS);
    await page.ping();
  }
  const { counts } = await target.admin<Reading>("POST", "/reading");
  await page.close();
  return sum(counts["Worker requests"]) + sum(counts["object requests"]) + sum(counts["object ms"]);
}

function moveClock(target: Target, ms: number): Promise<unknown> {
  return target.admin("POST", `/pass/${ms}`);
}

/** Returns what one learner uses of an item in a month, with their share of the cron's use. */
function perLearner({ learners, month, sweep }: Usage, item: string): Causes {
  const causes: Causes = {};
  for (const [cause, amount] of Object.entries(month[item] ?? {})) causes[cause] = amount / learners;
  causes.cron = (SWEEPS_PER_MONTH * sum(sweep[item])) / COHORT;
  return causes;
}

function sum(causes: Causes = {}): number {
  return Object.values(causes).reduce((a, b) => a + b, 0);
}

function costForCohort(amountPerLearner: number, pricePerMillion: number): number {
  return (amountPerLearner * COHORT * pricePerMillion) / 1e6;
}

/** Prints an item's total, and under it each cause of more than a hundredth of that. */
function printItem(item: string, causes: Causes, price: number): void {
  const print = (label: string, amount: number) => printRow(label, amount.toFixed(1), costForCohort(amount, price).toFixed(3));
  const total = sum(causes);
  print(item, total);
  const largestFirst = Object.entries(causes).sort(([, a], [, b]) => b - a);
  for (const [cause, amount] of largestFirst) {
    if (amount > total / 100) print(`    ${cause}`, amount);
  }
}

function printRow(label: string, amount: string, dollars: string): void {
  console.log(label.padEnd(66) + amount.padStart(12) + dollars.padStart(12));
}
