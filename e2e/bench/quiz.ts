// CPU per five-question quiz beside a plain JavaScript object, and Wasm memory over the run.
import { join } from "node:path";
import { request } from "../../scripts/client.ts";
import { atMost, pick, pool, QUIZ, quantile, spread, timed } from "./measure.ts";
import { COURSE, fractions, type Learner, Target } from "./target.ts";

const LEARNERS = 200;
const WARM_UP = 1000;
const ROUNDS = 5;
const EVENTS_PER_ROUND = 4000;

/** Reads back what Stepwell stores for one quiz. Its model and standing stand in for its state. */
async function templateOf(stepwell: Target): Promise<object> {
  const learner = await stepwell.enrol("template");
  const { evaluation } = await stepwell.send<{ evaluation: object }>(learner, QUIZ);
  const read = (route: string) => stepwell.admin<{ items: object[] }>("GET", learner.path + route);
  return {
    evaluation,
    state: { model: await read("/model"), standing: await read("") },
    evidence: (await read("/evidence")).items,
    decisions: (await read("/decisions")).items.slice(-1),
    messages: (await read("/messages")).items.slice(-1),
  };
}

async function round(target: Target, learners: Learner[], events: number) {
  const before = target.cpuMs();
  let latencies: number[] = [];
  const elapsed = await timed(async () => {
    latencies = await pool(events, (n) => timed(() => target.send(pick(learners, n), QUIZ)));
  });
  await target.settle();
  return {
    cpu: (target.cpuMs() - before) / events,
    rate: (1000 * events) / elapsed,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
  };
}

export async function quiz(): Promise<void> {
  const stepwell = await Target.start();
  const baseline = await Target.start({}, join(import.meta.dirname, "baseline/wrangler.toml"));
  try {
    // With so short a freshAfter, repeats count as independent evidence, as a real learner's answers do.
    await stepwell.admin("PUT", COURSE, { ...fractions, policy: { freshAfter: "1s" } });
    const template = await templateOf(stepwell);
    const learners = await pool(LEARNERS, (n) => stepwell.enrol(`learner${n}`));
    await pool(LEARNERS, (n) => request(`${baseline.url}/enrol`, pick(learners, n).token, "POST", template));

    const rounds = { stepwell: [] as Awaited<ReturnType<typeof round>>[], baseline: [] as Awaited<ReturnType<typeof round>>[] };
    const memory: number[] = [];
    await round(stepwell, learners, WARM_UP);
    await round(baseline, learners, WARM_UP);
    for (let n = 0; n < ROUNDS; n++) {
      rounds.stepwell.push(await round(stepwell, learners, EVENTS_PER_ROUND));
      memory.push((await stepwell.wasm()).megabytes);
      rounds.baseline.push(await round(baseline, learners, EVENTS_PER_ROUND));
    }

    const summarise = (all: typeof rounds.stepwell) => ({
      "CPU ms per event": spread(all.map((r) => r.cpu)),
      "events per s": spread(
        all.map((r) => r.rate),
        0,
      ),
      "p50 ms": spread(
        all.map((r) => r.p50),
        0,
      ),
      "p99 ms": spread(
        all.map((r) => r.p99),
        0,
      ),
    });
    console.table({ stepwell: summarise(rounds.stepwell), "plain JS": summarise(rounds.baseline) });
    console.log(`Wasm memory after each ${EVENTS_PER_ROUND} events, MB: ${memory.map((m) => m.toFixed(1)).join(", ")}`);
    atMost(
      "CPU against plain JS",
      quantile(
        rounds.stepwell.map((r, n) => r.cpu / pick(rounds.baseline, n).cpu),
        0.5,
      ),
      5,
    );
    atMost("Wasm memory, MB", Math.max(...memory), 48);
    atMost("Go instances started", (await stepwell.wasm()).generation, 1);
  } finally {
    await Promise.all([stepwell.stop(), baseline.stop()]);
  }
}
