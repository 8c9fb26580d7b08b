// What grows with use: the cost of a quiz with history and with the course, and Wasm memory with events.
import { atMost, CONNECTIONS, pick, pool, ratioAtMost, scaled } from "./measure.ts";
import { type Contender, race } from "./race.ts";
import { type Target, withTarget } from "./target.ts";
import { COURSE, enlarged, LIGHT, QUIZ, quizIn, repeatable } from "./workload.ts";

interface Cohort {
  courseId: string;
  course: object;
  /** How many quizzes each learner has taken before the race. */
  quizzes: number;
  /** How many copies of the quiz those are spread over. */
  copies: number;
}

/**
 * The usual learner has taken 10 quizzes, and takes 10 more here, so 15 lie behind the middle round's.
 * In the large course the 10 are spread over all of it.
 */
export function growth(): Promise<void> {
  return withTarget({}, async (target) => {
    const figures = await race({
      "ten times the history": await prepare(target, { courseId: "long", course: repeatable, quizzes: 145, copies: 1 }),
      usual: await prepare(target, { courseId: "usual", course: repeatable, quizzes: 10, copies: 1 }),
      "ten times the course": await prepare(target, { courseId: "large", course: enlarged(10), quizzes: 10, copies: 10 }),
    });
    ratioAtMost("CPU with ten times the history", figures["ten times the history"].cpu, figures.usual.cpu, 1.25);
    ratioAtMost("CPU with ten times the course", figures["ten times the course"].cpu, figures.usual.cpu, 2);
  });
}

/** Publishes a cohort's course, enrols its learners, and gives each their history. */
async function prepare(target: Target, { courseId, course, quizzes, copies }: Cohort): Promise<Contender> {
  const path = `/v1/courses/${courseId}`;
  await target.admin("PUT", path, { ...course, id: courseId });
  const learners = await pool(scaled(CONNECTIONS, 8), async (n) => {
    const learner = await target.enrol(`${courseId}${n}`, {}, path);
    for (let taken = 0; taken < quizzes; taken++) await target.send(learner, quizIn(taken % copies));
    return learner;
  });
  return { target, learners, event: QUIZ, eventsPerRound: 2 * learners.length, syncs: true };
}

const LEARNERS = 200;
const READINGS = 20;

const MIX = [
  ...Array(5).fill(LIGHT),
  QUIZ,
  QUIZ,
  { type: "TASK_STARTED", taskId: "comparing" },
  { type: "HINT_REQUESTED", taskId: "comparing" },
  { type: "TASK_SUBMITTED", taskId: "parts" },
  { type: "PROFILE_UPDATED", data: { interests: ["baking"] } },
];

/** Reads the Wasm memory at intervals, while learners send the mix of events in turn. */
export function memory(): Promise<void> {
  const eventsPerReading = scaled(200_000 / READINGS);
  return withTarget({}, async (target) => {
    await target.admin("PUT", COURSE, repeatable);
    const learners = await pool(LEARNERS, (n) => target.enrol(`learner${n}`));
    const megabytes: number[] = [];
    let sent = 0;
    while (megabytes.length < READINGS) {
      await pool(eventsPerReading, (n) => target.send(pick(learners, sent + n), pick(MIX, sent + n)));
      sent += eventsPerReading;
      megabytes.push((await target.wasm()).megabytes);
      console.log(`${sent} events: ${megabytes.at(-1)?.toFixed(1)} MB`);
    }
    atMost("Wasm memory, MB", Math.max(...megabytes), 48);
    atMost("growth over the second half, MB", pick(megabytes, READINGS - 1) - pick(megabytes, READINGS / 2 - 1), 2);
    atMost("Go instances started", (await target.wasm()).generation, 1);
  });
}
