// What slow work costs the learners who are not waiting for it.
import type { RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, pick, pool, quantile, spread, timed, withServer } from "./measure.ts";
import { type Learner, Target } from "./target.ts";
import { COURSE, fractions, QUIZ } from "./workload.ts";

const unlocked = { ...fractions, tasks: fractions.tasks.map((task: object) => ({ ...task, requires: [] })) };

/** Times closed quizzes with 50 LLM calls of 10 s in flight, and with none. */
export async function llm(): Promise<void> {
  const [CALLS, CALL_MS, ROUNDS, QUIZZES] = [50, 10_000, 5, 500];
  const mark = { item1: { quote: "same size", score: 1, confidence: 1, misconception: "none", feedback: "" } };
  let inFlight = 0;
  const slowModel: RequestListener = async (_, response) => {
    inFlight++;
    await sleep(CALL_MS);
    inFlight--;
    response.end(JSON.stringify({ choices: [{ finish_reason: "stop", message: { content: JSON.stringify(mark) } }] }));
  };
  await withServer(slowModel, async (url) => {
    const target = await Target.start({ LLM_PROVIDER: "openai", LLM_BASE_URL: url, LLM_MODEL: "slow" });
    try {
      await target.admin("PUT", COURSE, unlocked);
      const learners = await pool(CALLS, (n) => target.enrol(`learner${n}`));
      const quizzes = async () => quantile(await pool(QUIZZES, (n) => timed(() => target.send(pick(learners, n), QUIZ))), 0.5);
      const open = {
        type: "QUIZ_COMPLETED",
        taskId: "explain",
        data: { answers: [{ questionId: "why", answer: "Pieces of the same size." }] },
      };
      const [idle, busy, stillInFlight] = [[], [], []] as [number[], number[], number[]];
      await quizzes();
      for (let n = 0; n < ROUNDS; n++) {
        await target.settle();
        idle.push(await quizzes());
        await target.settle();
        await pool(CALLS, (n) => target.send(pick(learners, n), open));
        while (inFlight < CALLS) await sleep(20);
        busy.push(await quizzes());
        stillInFlight.push(inFlight);
        while (inFlight > 0) await sleep(100);
      }
      console.table({ "no LLM calls": { "p50 ms": spread(idle, 0) }, [`${CALLS} in flight`]: { "p50 ms": spread(busy, 0) } });
      atMost("calls that ended before the quizzes did", CALLS - Math.min(...stillInFlight), 0);
      atMost(
        "slowdown of closed quizzes",
        quantile(
          busy.map((ms, n) => ms / pick(idle, n)),
          0.5,
        ),
        1.5,
      );
    } finally {
      await target.stop();
    }
  });
}

async function tableMark(target: Target, learner: Learner): Promise<number> {
  for (; ; await sleep(200)) {
    type Page = { items: { snapshots?: unknown; marks: { id: string; score: number | null }[] }[] };
    const [evaluation] = (await target.admin<Page>("GET", `${learner.path}/evaluations`)).items;
    if (evaluation?.snapshots) return evaluation.marks.find((mark) => mark.id === "table")?.score ?? 0;
  }
}

/** Checks pages of 1 MB, one after another, and reads the Wasm memory. */
export async function page(): Promise<void> {
  const PAGES = 5;
  let html = "<!doctype html><title>Recipe</title><table>";
  for (let n = 0; html.length < 2 ** 20; n++) html += `<tr><td>ingredient ${n}</td><td class="amount">${n % 7}/8 cup</td></tr>\n`;
  await withServer(
    (_, response) => response.setHeader("Content-Type", "text/html").end(html),
    async (site) => {
      const target = await Target.start({ ALLOW_PRIVATE_FETCH: "true" });
      try {
        await target.admin("PUT", COURSE, unlocked);
        let unmarked = 0;
        const memory = [(await target.wasm()).megabytes];
        for (let n = 0; n < PAGES; n++) {
          const learner = await target.enrol(`learner${n}`);
          await target.send(learner, {
            type: "TASK_SUBMITTED",
            taskId: "recipe",
            data: { deliverables: { site, notes: "Twice each." } },
          });
          unmarked += 1 - (await tableMark(target, learner));
          memory.push((await target.wasm()).megabytes);
        }
        console.log(`Wasm memory at the start and after each page, MB: ${memory.map((m) => m.toFixed(1)).join(", ")}`);
        atMost("pages whose table was not found", unmarked, 0);
        atMost("Wasm memory, MB", Math.max(...memory), 48);
        atMost("Go instances started", (await target.wasm()).generation, 1);
      } finally {
        await target.stop();
      }
    },
  );
}
