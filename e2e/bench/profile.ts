// `make profile`, or `make profile ONLY=quiz`: where the Worker's CPU goes, from workerd's inspector.
import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../tools/wrangler.ts";
import { Inspector } from "./inspector.ts";
import { chosen, median, pick, pool, scaled } from "./measure.ts";
import { printProfile } from "./profile-report.ts";
import { type Learner, type Target, withTarget } from "./target.ts";
import { COURSE, enlarged, LIGHT, QUIZ, quizIn, repeatable } from "./workload.ts";

const LEARNERS = 200;
const SYNCS_OVER_MS = 4500;
const SAMPLE_EVERY_MICROSECONDS = 250;

/** Profiles work, which sends so many events. The file that it leaves opens in Chrome's DevTools. */
async function record(name: string, target: Target, events: number, work: () => Promise<unknown>): Promise<void> {
  const inspector = await Inspector.connect(await target.inspectorUrl());
  await inspector.call("Profiler.enable");
  await inspector.call("Profiler.setSamplingInterval", { interval: SAMPLE_EVERY_MICROSECONDS });
  await inspector.call("Profiler.start");
  const cpuBefore = target.cpuMs();
  await work();
  const cpuPerEvent = (target.cpuMs() - cpuBefore) / events;
  const { profile } = await inspector.call<Profiler.StopReturnType>("Profiler.stop");
  inspector.close();

  const file = `build/bench/${name}.cpuprofile`;
  writeFileSync(join(ROOT, file), JSON.stringify(profile));
  console.log(`\n${name}: ${events} events, ${cpuPerEvent.toFixed(2)} ms of workerd's CPU each with the profiler on; ${file}`);
  const msPerSample = median(profile.timeDeltas ?? []) / 1000;
  printProfile(profile, msPerSample / events);
}

/** Runs work with so many learners, who have each taken a quiz, on a Wasm whose functions have names. */
function withCohort(course: object, count: number, work: (target: Target, learners: Learner[]) => Promise<void>): Promise<void> {
  return withTarget({ wasm: join(ROOT, "build/bench/named.wasm"), inspect: true }, async (target) => {
    await target.admin("PUT", COURSE, course);
    const learners = await pool(count, (n) => target.enrol(`learner${n}`));
    await pool(count, (n) => target.send(pick(learners, n), QUIZ));
    await work(target, learners);
  });
}

/** Profiles the second of two equal loads. A lap is one event from each learner. */
function underLoad(name: string, course: object, events: number, event: (lap: number) => object): Promise<void> {
  return withCohort(course, LEARNERS, async (target, learners) => {
    const load = async () => {
      await pool(events, (n) => target.send(pick(learners, n), event(Math.floor(n / LEARNERS))));
      // The sampler keeps the process from ever looking settled, so this waits for a fixed time.
      await sleep(SYNCS_OVER_MS);
    };
    await load();
    await record(name, target, events, load);
  });
}

const profiles = {
  light: () => underLoad("light", repeatable, scaled(1500), () => LIGHT),
  quiz: () => underLoad("quiz", repeatable, scaled(800), () => QUIZ),
  large: () => underLoad("large", enlarged(10), scaled(800), (lap) => quizIn(lap % 10)),
  start: () =>
    withCohort(repeatable, 1, async (target, learners) => {
      await target.settle();
      await target.restart();
      await target.d1("SELECT 1");
      await record("start", target, 1, () => target.send(pick(learners, 0), LIGHT));
    }),
};

for (const [, profile] of chosen(profiles)) await profile();
