// Runs the Worker locally under wrangler, for `make dev` and for the benchmarks.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = resolve(import.meta.dirname, "..");
export const CLI = join(ROOT, "build/stepwell");
export const WRANGLER = join(ROOT, "node_modules/wrangler/wrangler-dist/cli.js");
const START_TIMEOUT_MS = 120_000;

export interface Local {
  port: number;
  /** The folder that holds D1 and the objects. */
  state: string;
  /** A dotenv file of settings. */
  vars: string;
  config?: string;
}

function command({ state, config = join(ROOT, "wrangler.toml") }: Local, ...args: string[]): string[] {
  return ["--no-warnings", WRANGLER, ...args, "--config", config, "--persist-to", state];
}

function environment({ state }: Local): NodeJS.ProcessEnv {
  return {
    ...process.env,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    // Local tracing stores every SQL statement, and costs more CPU than the Worker does.
    X_LOCAL_OBSERVABILITY: "false",
    // With one registry, copies that run side by side would reach each other's objects.
    WRANGLER_REGISTRY_PATH: join(state, "registry"),
  };
}

/** Runs a `wrangler d1` command on the local database, and returns what it prints. */
export function d1(local: Local, ...args: string[]): string {
  const env = { ...environment(local), CI: "1" }; // so that it asks no questions
  return execFileSync(process.execPath, command(local, "d1", ...args, "--local"), { env, encoding: "utf8" });
}

/** Migrates the database and starts serving. */
export function serve(local: Local, output: "inherit" | "ignore" = "inherit"): ChildProcess {
  d1(local, "migrations", "apply", "DB");
  const flags = ["--ip=127.0.0.1", `--port=${local.port}`, "--inspector-port=0", "--show-interactive-dev-session=false"];
  return spawn(process.execPath, command(local, "dev", ...flags, "--env-file", local.vars), {
    env: environment(local),
    stdio: ["ignore", output, output],
  });
}

/** Resolves once the server answers, and fails if it exits first. */
export async function healthy(url: string, server: ChildProcess): Promise<void> {
  for (const deadline = Date.now() + START_TIMEOUT_MS; Date.now() < deadline && server.exitCode === null; await sleep(200)) {
    const response = await fetch(`${url}/v1/health`, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
    if (response?.ok) return;
  }
  throw new Error(`nothing came up at ${url}`);
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
