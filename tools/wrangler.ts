// Runs the Worker locally under wrangler.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = resolve(import.meta.dirname, "..");
export const CLI = join(ROOT, "build/stepwell");
export const WRANGLER = join(ROOT, "node_modules/wrangler/wrangler-dist/cli.js");

/** This leaves room for `make dev` to install wrangler first, on a slow machine. */
const START_TIMEOUT_MS = 300_000;
const HEALTH_TIMEOUT_MS = 5000;
const POLL_MS = 200;

interface ServeOptions {
  port: number;
  /** The folder that holds D1 and the objects. */
  state: string;
  /** A dotenv file of settings. */
  vars: string;
  /** Settings to add to the file's. */
  more?: Record<string, string>;
}

/** Returns the folder in which local Workers find each other. With one for all, copies that run side by side would share objects. */
export function registryOf(state: string): string {
  return join(state, "registry");
}

function environment(state: string): NodeJS.ProcessEnv {
  return {
    ...process.env,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    // Local tracing stores every SQL statement, and costs more CPU than the Worker does.
    X_LOCAL_OBSERVABILITY: "false",
    WRANGLER_REGISTRY_PATH: registryOf(state),
  };
}

/** Returns the arguments with which Node runs one of wrangler's commands on a state folder. */
function wrangler(state: string, ...args: string[]): string[] {
  return ["--no-warnings", WRANGLER, ...args, "--config", join(ROOT, "wrangler.toml"), "--persist-to", state];
}

/** Applies the migrations that a state folder lacks. Wrangler takes seconds to find that there are none, so they are noted. */
export function migrate(state: string): void {
  const note = join(state, "v3/d1/migrations.txt");
  const names = readdirSync(join(ROOT, "migrations")).join("\n");
  if (existsSync(note) && readFileSync(note, "utf8") === names) return;
  // With CI set, wrangler asks no questions.
  const env = { ...environment(state), CI: "1" };
  execFileSync(process.execPath, wrangler(state, "d1", "migrations", "apply", "DB", "--local"), { env, encoding: "utf8" });
  writeFileSync(note, names);
}

/** Migrates the database and starts serving. */
export function serve({ port, state, vars, more = {} }: ServeOptions): ChildProcess {
  migrate(state);
  const dev = wrangler(
    state,
    "dev",
    "--ip=127.0.0.1",
    `--port=${port}`,
    "--inspector-port=0",
    "--show-interactive-dev-session=false",
    // The local runtime has no jurisdictions, and would refuse every call to an object.
    "--var=JURISDICTION:none",
    ...Object.entries(more).map(([name, value]) => `--var=${name}:${value}`),
    "--env-file",
    vars,
  );
  return spawn(process.execPath, dev, {
    env: environment(state),
    stdio: ["ignore", "inherit", "inherit"],
  });
}

/** Resolves once the server answers, and fails if its process exits first. */
export async function waitUntilHealthy(url: string, server: ChildProcess): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (Date.now() < deadline && server.exitCode === null) {
    if (await isHealthy(url)) return;
    await sleep(POLL_MS);
  }
  throw new Error(`nothing came up at ${url}`);
}

export async function isHealthy(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/v1/health`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) });
    return response.ok;
  } catch {
    return false;
  }
}
