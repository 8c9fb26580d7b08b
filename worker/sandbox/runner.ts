// Runs a job's tests, each on interpreters that start afresh.
import { Instance } from "./instance.ts";
import { JavaScript } from "./javascript/machine.ts";
import type { Failure, Job, Language, Outcome, Run, Test } from "./job.ts";
import type { Ending, Machine } from "./machine.ts";
import { PAGES, type Role } from "./pages.ts";
import { Python } from "./python/machine.ts";
import { World } from "./world.ts";

/** A unit of fuel is about one machine instruction, and an endless loop uses this much in one to three seconds. */
const FUEL_PER_TEST = 5e9;
/** This keeps a job of many slow tests far below the platform's limit on CPU time. */
const FUEL_PER_JOB = 3 * FUEL_PER_TEST;
/** A call starts no more jobs once it has used this much fuel, so that it keeps no learner waiting for long. */
const FUEL_PER_CALL = FUEL_PER_TEST / 2;
/** Starting the interpreters takes about as long as this much fuel would. */
const FUEL_PER_START = 1e7;
const OUTPUT_BYTES_PER_TEST = 64 << 10;
/** This bounds the answer, which Stepwell holds in memory. A call starts no more jobs once they have printed as much. */
const OUTPUT_BYTES_PER_JOB = 512 << 10;
const FAILURE_CHARS_MAX = 2000;

/** The errors by which an interpreter tells of a limit itself, and so with a line. */
const LIMIT_ERRORS: [RegExp, Outcome][] = [
  [/^MemoryError|^InternalError: out of memory|^InternalError: string too long/, "memory"],
  [/^RecursionError|^RangeError: Maximum call stack/, "stack"],
];
const LIMITS: Outcome[] = ["time", "memory", "stack", "output"];

/** What the build makes. */
export interface Parts {
  python: { module: WebAssembly.Module; image: ArrayBuffer; library: ArrayBuffer };
  javascript: { module: WebAssembly.Module; images: Record<Role, ArrayBuffer>; guest: ArrayBuffer };
}

/** Every run uses the same two memories, which is safe only because nothing here ever waits. */
export class Runner {
  readonly #parts: Parts;
  readonly #memories: Partial<Record<Role, WebAssembly.Memory>> = {};
  /** A new instance for each test would leave tens of megabytes of garbage. */
  readonly #instances: Partial<Record<`${Language} ${Role}`, Instance>> = {};

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Runs the first job, and as many after it as there is room for. */
  runSome(jobs: Job[]): Run[][] {
    const results: Run[][] = [];
    let fuel = 0;
    let output = 0;
    for (const job of jobs) {
      if (fuel > FUEL_PER_CALL || output >= OUTPUT_BYTES_PER_JOB) break;
      const runs = this.run(job);
      for (const run of runs) {
        fuel += FUEL_PER_START + run.fuel;
        output += run.stdout.length + (run.error?.trace.length ?? 0);
      }
      results.push(runs);
    }
    return results;
  }

  run(job: Job): Run[] {
    let fuelLeft = FUEL_PER_JOB;
    let outputLeft = OUTPUT_BYTES_PER_JOB;
    let hitLimit = false;
    return job.tests.map((test) => {
      if (hitLimit) return { outcome: "skipped", stdout: "", fuel: 0 };
      const run = this.#runTest(job, test, Math.min(FUEL_PER_TEST, fuelLeft), Math.min(OUTPUT_BYTES_PER_TEST, outputLeft));
      fuelLeft -= run.fuel;
      outputLeft -= run.stdout.length;
      hitLimit = LIMITS.includes(run.outcome);
      return run;
    });
  }

  #runTest(job: Job, test: Test, fuel: number, outputBytesMax: number): Run {
    const world = new World({ fuel, outputBytesMax, seed: job.seed, now: job.now, stdin: test.stdin });
    const hasCode = Boolean(test.code?.trim());
    let ending: Ending;
    try {
      const program = this.#start(job.language, "program", world);
      ending = program.runProgram(job.code);
      if (hasCode && ending.error === undefined && ending.exit === undefined) {
        const judge = this.#start(job.language, "test", world);
        judge.peer = program;
        program.peer = judge;
        ending = judge.runTest(test.code ?? "", job.reference ?? "");
      }
    } catch (thrown) {
      if (!world.stopped) throw thrown;
      ending = { exit: world.exitStatus };
    }
    const error = ending.error === undefined ? undefined : tidy(ending.error);
    const endsWell = ending.exit === 0 && !hasCode;
    return {
      outcome: endsWell ? "ok" : (world.stopped ?? outcomeOf(ending.exit, error)),
      stdout: new TextDecoder().decode(world.stdout),
      error,
      fuel: Math.min(fuel, fuel - Number(world.fuel)),
    };
  }

  #start(language: Language, role: Role, world: World): Machine {
    const { python, javascript } = this.#parts;
    const key = `${language} ${role}` as const;
    this.#memories[role] ??= new WebAssembly.Memory({ initial: PAGES[role], maximum: PAGES[role] });
    this.#instances[key] ??= new Instance(this.#parts[language].module, this.#memories[role]);
    const instance = this.#instances[key];
    switch (language) {
      case "python":
        instance.loadImage(python.image);
        return new Python(instance, world, python.library);
      case "javascript":
        instance.loadImage(javascript.images[role]);
        return new JavaScript(instance, world, javascript.guest);
    }
  }
}

function outcomeOf(exit: number | undefined, error: Failure | undefined): Outcome {
  if (!error) return exit === undefined ? "ok" : "exit";
  return LIMIT_ERRORS.find(([pattern]) => pattern.test(`${error.name}: ${error.message}`))?.[1] ?? "error";
}

/** A failure comes from an interpreter that ran a learner's program, so it may be anything. */
function tidy(told: Failure | null): Failure {
  const text = (value: unknown) => (typeof value === "string" ? value.slice(0, FAILURE_CHARS_MAX).toWellFormed() : undefined);
  const line = Number(told?.line);
  return {
    name: text(told?.name) ?? "",
    message: text(told?.message) ?? "",
    line: Number.isInteger(line) && line > 0 && line < 2 ** 31 ? line : undefined,
    trace: text(told?.trace) ?? "",
    expression: text(told?.expression),
    got: text(told?.got),
    expected: text(told?.expected),
  };
}
