// Running a load, summing up its figures, and holding them to their targets.
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export const CONNECTIONS = 32;

const SCALE = Number(process.env.SCALE || 1);
if (!(SCALE > 0)) throw new Error(`SCALE must be a number above 0, not "${process.env.SCALE}"`);

/** Returns how many of something to run: fewer with SCALE=0.2, more with SCALE=3. */
export function scaled(usual: number, least = 1): number {
  return Math.max(least, Math.round(usual * SCALE));
}

/** Calls job count times, CONNECTIONS at once, and returns what each call gave. */
export async function pool<T>(count: number, job: (n: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let started = 0;
  async function connection(): Promise<void> {
    while (started < count) {
      const n = started;
      started++;
      results[n] = await job(n);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return results;
}

/** Returns how many milliseconds a job takes. */
export async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** Returns the value that this share of the values lie below: 0 gives the least, and 1 the greatest. */
export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const index = Math.min(sorted.length - 1, Math.floor(share * sorted.length));
  return sorted[index] ?? Number.NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

/** Shows the median of some rounds with their range. */
export function spread(values: number[], digits = 2): string {
  const [low, middle, high] = [0, 0.5, 1].map((share) => quantile(values, share).toFixed(digits));
  return `${middle} (${low} to ${high})`;
}

/** Returns the nth item, starting again from the first after the last. */
export function pick<T>(items: T[], n: number): T {
  return items[n % items.length] as T;
}

/** Prints a figure beside its limit, and fails the run if it is over. */
export function atMost(what: string, value: number, limit: number, shown = String(Number(value.toFixed(2)))): void {
  const met = value <= limit;
  console.log(`${met ? "ok    " : "MISSED"} ${what}: ${shown}; at most ${limit}`);
  if (!met) process.exitCode = 1;
}

/** Prints the ratios of two contenders' rounds beside their target. */
export function ratioAtMost(what: string, ours: number[], theirs: number[], limit: number): void {
  const byRound = ratios(ours, theirs);
  atMost(what, median(byRound), limit, spread(byRound));
}

/** Prints the ratios of two contenders' rounds, where there is no target. */
export function printRatio(what: string, ours: number[], theirs: number[]): void {
  console.log(`       ${what}: ${spread(ratios(ours, theirs))}`);
}

export function ratios(ours: number[], theirs: number[]): number[] {
  return ours.map((value, round) => value / pick(theirs, round));
}

/** Runs work beside a loopback server. */
export async function withServer(listener: RequestListener, work: (url: string) => Promise<void>): Promise<void> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  try {
    await work(`http://127.0.0.1:${port}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** Returns the entries that the command line names, or all. */
export function chosen<T>(all: Record<string, T>): [string, T][] {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(all);
  return names.map((name) => {
    const entry = all[name];
    if (!entry) throw new Error(`there is no "${name}"; there are ${Object.keys(all).join(", ")}`);
    return [name, entry];
  });
}
