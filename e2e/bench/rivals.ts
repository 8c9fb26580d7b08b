// Stepwell beside an agent on the Agents SDK, and beside a plain JavaScript object as the floor.
import { median, pick, pool, printRatio, ratioAtMost, scaled, spread, timed } from "./measure.ts";
import { race } from "./race.ts";
import { type Learner, type Target, withTarget } from "./target.ts";
import { COURSE, LIGHT, QUIZ, repeatable } from "./workload.ts";

const LEARNERS = 200;

type Rivals = Record<"stepwell" | "sdk" | "floor", Target>;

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

/** Starts all three, with the same learners, who have each taken a quiz. */
function withRivals(count: number, work: (rivals: Rivals, learners: Learner[]) => Promise<void>): Promise<void> {
  return withTarget({}, (stepwell) =>
    withTarget({ bundle: "sdk" }, (sdk) =>
      withTarget({ bundle: "floor" }, async (floor) => {
        await stepwell.admin("PUT", COURSE, repeatable);
        const template = await templateOf(stepwell);
        const learners = await pool(count, async (n) => {
          const learner = await stepwell.enrol(`learner${n}`);
          await floor.call(learner.token, "POST", "/enrol", template);
          await Promise.all([stepwell, sdk, floor].map((target) => target.send(learner, QUIZ)));
          return learner;
        });
        await work({ stepwell, sdk, floor }, learners);
      }),
    ),
  );
}

/** V8 optimises hot Wasm in the background, at a cost that no run, however short, should count. */
async function warmUp(targets: Target[], learners: Learner[], event: object, events: number): Promise<void> {
  await Promise.all(targets.map((target) => pool(events, (n) => target.send(pick(learners, n), event))));
}

export function light(): Promise<void> {
  return withRivals(LEARNERS, async ({ stepwell, sdk, floor }, learners) => {
    await warmUp([stepwell, sdk, floor], learners, LIGHT, 2000);
    const load = { learners, event: LIGHT, eventsPerRound: scaled(1000, LEARNERS), syncs: false };
    const figures = await race({
      Stepwell: { ...load, target: stepwell },
      "Agents SDK": { ...load, target: sdk },
      "plain JS": { ...load, target: floor },
    });
    printRatio("CPU against plain JS", figures.Stepwell.cpu, figures["plain JS"].cpu);
    ratioAtMost("CPU against the Agents SDK", figures.Stepwell.cpu, figures["Agents SDK"].cpu, 1.6);
  });
}

/** Under steady load a learner's quizzes within 3 s share a sync. With one quiz each in a round, none do. */
export function quiz(): Promise<void> {
  return withRivals(LEARNERS, async ({ stepwell, sdk, floor }, learners) => {
    await warmUp([stepwell, sdk, floor], learners, QUIZ, 1000);
    const load = { learners, event: QUIZ, eventsPerRound: scaled(600, LEARNERS), syncs: true };
    const figures = await race({
      Stepwell: { ...load, target: stepwell },
      "Agents SDK": { ...load, target: sdk, syncs: false },
      "Stepwell, a sync each": { ...load, target: stepwell, eventsPerRound: LEARNERS },
      "plain JS, same rows": { ...load, target: floor },
    });
    const ours = figures.Stepwell.cpu;
    const baseline = figures["Agents SDK"].cpu;
    const plain = figures["plain JS, same rows"].cpu;
    printRatio("CPU against plain JS", ours, plain);
    printRatio("plain JS against the Agents SDK", plain, baseline);
    printRatio("a sync each, against the Agents SDK", figures["Stepwell, a sync each"].cpu, baseline);
    ratioAtMost("CPU against the Agents SDK", ours, baseline, 3);
  });
}

/** What a rival's starts took, with a value for each round. */
interface Starts {
  bootCpuMs: number[];
  replyMs: number[];
}

/**
 * Times the first event in a new process, for a learner who is stored already. workerd loads a script as it starts,
 * so loading is counted as the CPU that the start takes beyond the floor's.
 */
export function start(): Promise<void> {
  return withRivals(1, async (rivals, learners) => {
    await Promise.all([rivals.stepwell.settle(), rivals.floor.settle()]);
    const stepwell: Starts = { bootCpuMs: [], replyMs: [] };
    const sdk: Starts = { bootCpuMs: [], replyMs: [] };
    const floor: Starts = { bootCpuMs: [], replyMs: [] };
    const starts = { stepwell, sdk, floor };
    for (let round = 0; round < scaled(7, 3); round++) {
      for (const name of ["stepwell", "sdk", "floor"] as const) {
        const target = rivals[name];
        await target.restart();
        starts[name].bootCpuMs.push(target.cpuMs());
        // The real D1 does not start with the isolate, so the local one is started before the clock.
        if (name !== "sdk") await target.d1("SELECT 1");
        starts[name].replyMs.push(await timed(() => target.send(pick(learners, 0), LIGHT)));
      }
    }

    const loading = ({ bootCpuMs }: Starts) => bootCpuMs.map((ms) => Math.max(0, ms - median(floor.bootCpuMs)));
    const both = (rival: Starts) => loading(rival).map((ms, round) => ms + pick(rival.replyMs, round));
    const row = (rival: Starts) => ({
      "loading, CPU ms": spread(loading(rival), 0),
      "first reply, ms": spread(rival.replyMs, 0),
      "both, ms": spread(both(rival), 0),
    });
    console.table({ Stepwell: row(stepwell), "Agents SDK": row(sdk), "plain JS": row(floor) });
    printRatio("the reply alone, against the Agents SDK", stepwell.replyMs, sdk.replyMs);
    ratioAtMost("loading and first reply against the Agents SDK", both(stepwell), both(sdk), 3);
  });
}
