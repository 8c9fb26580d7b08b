// What the sandbox is asked, and what it answers. It is never told what a program should print, so it cannot give that away.

export const LANGUAGES = ["python", "javascript"] as const;
export type Language = (typeof LANGUAGES)[number];

const TESTS_MAX = 50;
const JOBS_MAX = 50;
const CALL_CHARS_MAX = 1 << 20;

export interface Job {
  language: Language;
  /** The learner's program. */
  code: string;
  /** The author's program. It is not run: it only tells a test which names a program is meant to define. */
  reference?: string;
  tests: Test[];
  /** With the same seed and instant, in Unix milliseconds, a job has the same result. */
  seed: number;
  now: number;
}

export interface Test {
  /** It runs after the program, in an interpreter of its own. */
  code?: string;
  stdin?: string;
}

/** The ways in which the host ends a run. */
export type Stop = "time" | "memory" | "stack" | "output" | "exit" | "forbidden" | "crash";
/** A test is "skipped" once an earlier one has hit a limit, since it would most likely take as long to do the same. */
export type Outcome = "ok" | "error" | "skipped" | Stop;

/** What an interpreter tells of an error. The program's interpreter could lie, so this only ever explains a failure. */
export interface Failure {
  /** The error's class, such as NameError. */
  name: string;
  message: string;
  /** The innermost line of the learner's program that was running, if any was. */
  line?: number;
  /** The error as the language prints it. */
  trace: string;
  /** For an assertion that two values are equal: the test's expression, its value, and the value that it should have. */
  expression?: string;
  got?: string;
  expected?: string;
}

export interface Run {
  outcome: Outcome;
  stdout: string;
  error?: Failure;
  fuel: number;
}

/** Returns a call's jobs, or throws an error that says what is wrong with them. */
export function parseJobs(text: string): Job[] {
  if (text.length > CALL_CHARS_MAX) throw new Error(`a call may have at most ${CALL_CHARS_MAX} characters`);
  const jobs: Job[] = JSON.parse(text);
  if (!Array.isArray(jobs) || jobs.length > JOBS_MAX) throw new Error(`a call must be a list of at most ${JOBS_MAX} jobs`);
  jobs.forEach(check);
  return jobs;
}

function check(job: Job): void {
  if (!LANGUAGES.includes(job.language)) throw new Error(`language must be ${LANGUAGES.join(" or ")}`);
  if (!Number.isSafeInteger(job.seed) || !Number.isSafeInteger(job.now)) throw new Error("seed and now must be whole numbers");
  if (!Array.isArray(job.tests) || job.tests.length > TESTS_MAX) throw new Error(`tests must be a list of at most ${TESTS_MAX}`);
  const texts = [job.code, job.reference ?? "", ...job.tests.flatMap((test) => [test.code ?? "", test.stdin ?? ""])];
  if (texts.some((each) => typeof each !== "string")) throw new Error("code, reference and stdin must be text");
}
