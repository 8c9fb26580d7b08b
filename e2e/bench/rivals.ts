// Stepwell beside an agent on the Agents SDK, and beside a plain JavaScript object as the floor.
import { pick, pool, quantile, ratioAtMost, ratios, scaled, spread, timed } from "./measure.ts";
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
    console.log(`       CPU against plain JS: ${spread(ratios(figures.Stepwell.cpu, figures["plain JS"].cpu))}`);
    ratioAtMost("CPU against the Agents SDK", figures.Stepwell.cpu, figures["Agents SDK"].cpu, 1.25);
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
    const [ours, baseline, least] = [figures.Stepwell.cpu, figures["Agents SDK"].cpu, figures["plain JS, same rows"].cpu];
    console.log(`       CPU against plain JS: ${spread(ratios(ours, least))}`);
    console.log(`       plain JS against the Agents SDK: ${spread(ratios(least, baseline))}`);
    console.log(`       a sync each, against the Agents SDK: ${spread(ratios(figures["Stepwell, a sync each"].cpu, baseline))}`);
    ratioAtMost("CPU against the Agents SDK", ours, baseline, 2.5);
  });
}

/**
 * Times the first event in a new process, for a learner who is stored already. workerd loads a script as it starts,
 * so loading is counted as the CPU that the start takes beyond the floor's.
 */
export function start(): Promise<void> {
  return withRivals(1, async (rivals, learners) => {
    await Promise.all([rivals.stepwell.settle(), rivals.floor.settle()]);
    const blank = () => ({ boot: [] as number[], reply: [] as number[] });
    const runs = { stepwell: blank(), sdk: blank(), floor: blank() };
    for (let round = 0; round < scaled(7, 3); round++) {
      for (const name of ["stepwell", "sdk", "floor"] as const) {
        const target = rivals[name];
        await target.restart();
        runs[name].boot.push(target.cpuMs());
        if (name !== "sdk") await target.d1("SELECT 1"); // the real D1 does not start with the isolate
        runs[name].reply.push(await timed(() => target.send(pick(learners, 0), LIGHT)));
      }
    }
    type Run = typeof runs.floor;
    const loading = ({ boot }: Run) => boot.map((ms) => Math.max(0, ms - quantile(runs.floor.boot, 0.5)));
    const whole = (run: Run) => loading(run).map((ms, n) => ms + pick(run.reply, n));
    const row = (run: Run) => ({
      "loading, CPU ms": spread(loading(run), 0),
      "first reply, ms": spread(run.reply, 0),
      "both, ms": spread(whole(run), 0),
    });
    console.table({ Stepwell: row(runs.stepwell), "Agents SDK": row(runs.sdk), "plain JS": row(runs.floor) });
    console.log(`       the reply alone, against the Agents SDK: ${spread(ratios(runs.stepwell.reply, runs.sdk.reply))}`);
    ratioAtMost("loading and first reply against the Agents SDK", whole(runs.stepwell), whole(runs.sdk), 3);
  });
}
