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
export function atMost(what: string, value: number, limit: number, shown = String(Number(value.toFixed(2)))): void {
  const met = value <= limit;
  console.log(`${met ? "ok    " : "MISSED"} ${what}: ${shown}; at most ${limit}`);
  if (!met) process.exitCode = 1;
}

/** Prints the ratios of two contenders' rounds beside their target. */
export function ratioAtMost(what: string, ours: number[], theirs: number[], limit: number): void {
  const each = ratios(ours, theirs);
  atMost(what, quantile(each, 0.5), limit, spread(each));
}

export function ratios(ours: number[], theirs: number[]): number[] {
  return ours.map((value, n) => value / pick(theirs, n));
}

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

/** Returns the entries that the command line names, or all. */
export function chosen<T>(all: Record<string, T>): [string, T][] {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(all);
  return names.map((name) => {
    const entry = all[name];
    if (!entry) throw new Error(`there is no "${name}"; there are ${Object.keys(all).join(", ")}`);
    return [name, entry];
  });
}
