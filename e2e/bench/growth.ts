// What grows with use: the cost of a quiz with history and with the course, and Wasm memory with events.
import { atMost, CONNECTIONS, pick, pool, ratioAtMost, scaled } from "./measure.ts";
import { type Contender, race } from "./race.ts";
import { withTarget } from "./target.ts";
import { COURSE, enlarged, LIGHT, QUIZ, quizIn, repeatable } from "./workload.ts";

/**
 * The usual learner has taken 10 quizzes, and takes 10 more here, so 15 lie behind the middle round's.
 * In the large course the 10 are spread over all of it.
 */
export function growth(): Promise<void> {
  return withTarget({}, async (target) => {
    const count = scaled(CONNECTIONS, 8);
    const cohort = async (id: string, course: object, quizzes: number, copies: number): Promise<Contender> => {
      await target.admin("PUT", `/v1/courses/${id}`, { ...course, id });
      const learners = await pool(count, async (n) => {
        const learner = await target.enrol(`${id}${n}`, {}, `/v1/courses/${id}`);
        for (let taken = 0; taken < quizzes; taken++) await target.send(learner, quizIn(taken % copies));
        return learner;
      });
      return { target, learners, event: QUIZ, eventsPerRound: 2 * count, syncs: true };
    };
    const figures = await race({
      "ten times the history": await cohort("long", repeatable, 145, 1),
      usual: await cohort("usual", repeatable, 10, 1),
      "ten times the course": await cohort("large", enlarged(10), 10, 10),
    });
    ratioAtMost("CPU with ten times the history", figures["ten times the history"].cpu, figures.usual.cpu, 1.25);
    ratioAtMost("CPU with ten times the course", figures["ten times the course"].cpu, figures.usual.cpu, 2);
  });
}

const MIX = [
  ...Array(5).fill(LIGHT),
  QUIZ,
  QUIZ,
  { type: "TASK_STARTED", taskId: "comparing" },
  { type: "HINT_REQUESTED", taskId: "comparing" },
  { type: "TASK_SUBMITTED", taskId: "parts" },
  { type: "PROFILE_UPDATED", data: { interests: ["baking"] } },
];

export function memory(): Promise<void> {
  const [LEARNERS, READINGS] = [200, 20];
  const eventsPerReading = scaled(200_000 / READINGS);
  return withTarget({}, async (target) => {
    await target.admin("PUT", COURSE, repeatable);
    const learners = await pool(LEARNERS, (n) => target.enrol(`learner${n}`));
    const megabytes: number[] = [];
    for (let sent = 0; megabytes.length < READINGS; ) {
      await pool(eventsPerReading, () => target.send(pick(learners, sent), pick(MIX, sent++)));
      megabytes.push((await target.wasm()).megabytes);
      console.log(`${sent} events: ${megabytes.at(-1)?.toFixed(1)} MB`);
    }
    atMost("Wasm memory, MB", Math.max(...megabytes), 48);
    atMost("growth over the second half, MB", pick(megabytes, READINGS - 1) - pick(megabytes, READINGS / 2 - 1), 2);
    atMost("Go instances started", (await target.wasm()).generation, 1);
  });
}
