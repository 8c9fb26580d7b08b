// What slow LLM calls cost the learners who are not waiting for them.
import type { RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, median, pick, pool, ratios, spread, timed, withServer } from "./measure.ts";
import { type Target, withTarget } from "./target.ts";
import { COURSE, QUIZ, unlocked } from "./workload.ts";

const CALLS = 50;
const CALL_MS = 10_000;
const ROUNDS = 5;
const QUIZZES = 500;

const OPEN_QUIZ = {
  type: "QUIZ_COMPLETED",
  taskId: "explain",
  data: { answers: [{ questionId: "why", answer: "Pieces of the same size." }] },
};
const MARK = { item1: { quote: "same size", score: 1, confidence: 1, misconception: "none", feedback: "" } };

/** Times closed quizzes with 50 LLM calls of 10 s in flight, and with none. */
export function llm(): Promise<void> {
  let inFlight = 0;
  const slowModel: RequestListener = async (_, response) => {
    inFlight++;
    await sleep(CALL_MS);
    inFlight--;
    response.end(JSON.stringify({ choices: [{ finish_reason: "stop", message: { content: JSON.stringify(MARK) } }] }));
  };
  return withServer(slowModel, (url) => {
    const settings = { LLM_PROVIDER: "openai", LLM_BASE_URL: url, LLM_MODEL: "slow" };
    return withTarget({ settings }, (target) => compareRounds(target, () => inFlight));
  });
}

async function compareRounds(target: Target, callsInFlight: () => number): Promise<void> {
  await target.admin("PUT", COURSE, unlocked);
  const learners = await pool(CALLS, (n) => target.enrol(`learner${n}`));

  async function medianQuizMs(): Promise<number> {
    const latencies = await pool(QUIZZES, (n) => timed(() => target.send(pick(learners, n), QUIZ)));
    return median(latencies);
  }

  // The first run only warms up.
  await medianQuizMs();

  const idleMs: number[] = [];
  const busyMs: number[] = [];
  const stillInFlight: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await target.settle();
    idleMs.push(await medianQuizMs());

    await target.settle();
    await pool(CALLS, (n) => target.send(pick(learners, n), OPEN_QUIZ));
    while (callsInFlight() < CALLS) await sleep(20);
    busyMs.push(await medianQuizMs());
    stillInFlight.push(callsInFlight());
    while (callsInFlight() > 0) await sleep(100);
  }

  console.table({
    "no LLM calls": { "p50 ms": spread(idleMs, 0) },
    [`${CALLS} in flight`]: { "p50 ms": spread(busyMs, 0) },
  });
  atMost("calls that ended before the quizzes did", CALLS - Math.min(...stillInFlight), 0);
  atMost("slowdown of closed quizzes", median(ratios(busyMs, idleMs)), 1.5);
}
