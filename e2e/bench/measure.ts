import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export const CONNECTIONS = 32;

/** Calls job count times, CONNECTIONS at once, and returns what each call gave. */
export async function pool<T>(count: number, job: (n: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const connection = async () => {
    for (let n = next++; n < count; n = next++) results[n] = await job(n);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return results;
}

export async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

export function quantile(values: number[], q: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(q * values.length))] ?? Number.NaN;
}

/** Shows the median of some rounds with their range. */
export function spread(values: number[], digits = 2): string {
  const [low, middle, high] = [0, 0.5, 1].map((q) => quantile(values, q).toFixed(digits));
  return `${middle} (${low} to ${high})`;
}

export function pick<T>(items: T[], n: number): T {
  return items[n % items.length] as T;
}

/** Prints a figure beside its limit, and fails the run if it is over. */
export function atMost(what: string, value: number, limit: number): void {
  const met = value <= limit;
  console.log(`${met ? "ok    " : "MISSED"} ${what}: ${Number(value.toFixed(2))} (at most ${limit})`);
  if (!met) process.exitCode = 1;
}

/** Five questions of five with one wrong answer, which passes. */
export const QUIZ = {
  type: "QUIZ_COMPLETED",
  taskId: "comparing",
  data: {
    answers: Object.entries({ cmp2: "c", cmp3: "a", name: "Denominator", halves: ["c", "a"], whole: true }).map(
      ([questionId, answer]) => ({
        questionId,
        answer,
      }),
    ),
  },
};

/** Runs work beside a loopback server. */
export async function withServer(listener: RequestListener, work: (url: string) => Promise<void>): Promise<void> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
