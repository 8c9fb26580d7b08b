// Contenders take turns, round after round, so that a slow spell of the machine affects all alike.
import { median, pick, pool, quantile, scaled, spread, timed } from "./measure.ts";
import type { Learner, Target } from "./target.ts";
import { LIGHT } from "./workload.ts";

export interface Contender {
  target: Target;
  learners: Learner[];
  event: object;
  eventsPerRound: number;
  /** Whether it has work left for an alarm after it has replied. */
  syncs: boolean;
}

/** Each figure has a value for each round. */
export type Figures = Record<"cpu" | "rate" | "p50" | "p99", number[]>;

/** Sends one contender's events for a round, and adds what it measured to their figures. */
async function turn({ target, learners, event, eventsPerRound, syncs }: Contender, figures: Figures): Promise<void> {
  // An object that idles for 10 s is evicted, which would tax whoever waited longest for their turn.
  await pool(learners.length, (n) => target.send(pick(learners, n), LIGHT));
  const cpuBefore = target.cpuMs();
  const start = performance.now();
  const latencies = await pool(eventsPerRound, (n) => timed(() => target.send(pick(learners, n), event)));
  figures.rate.push((1000 * eventsPerRound) / (performance.now() - start));
  if (syncs) await target.settle();
  figures.cpu.push((target.cpuMs() - cpuBefore) / eventsPerRound);
  figures.p50.push(median(latencies));
  figures.p99.push(quantile(latencies, 0.99));
}

/** Runs the rounds, for contenders that are warm already, and prints and returns the figures. */
export async function race<Name extends string>(contenders: Record<Name, Contender>): Promise<Record<Name, Figures>> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => {
    const figures: Figures = { cpu: [], rate: [], p50: [], p99: [] };
    return { name, contender, figures };
  });
  await Promise.all(entries.map(({ contender }) => contender.target.settle()));
  const rounds = Math.min(5, scaled(5, 3));
  for (let round = 0; round < rounds; round++) {
    for (const { contender, figures } of entries) await turn(contender, figures);
  }
  const row = ({ cpu, rate, p50, p99 }: Figures) => ({
    "CPU ms per event": spread(cpu),
    "events per s": spread(rate, 0),
    "p50 ms": spread(p50, 0),
    "p99 ms": spread(p99, 0),
  });
  console.table(Object.fromEntries(entries.map(({ name, figures }) => [name, row(figures)])));
  return Object.fromEntries(entries.map(({ name, figures }) => [name, figures])) as Record<Name, Figures>;
}
