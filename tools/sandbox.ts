// Runs the sandbox Worker locally, in a process of its own, so that an endless loop holds up nothing else.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Miniflare } from "miniflare";

const BUILT = join(import.meta.dirname, "../build/sandbox");
export const SANDBOX_CONFIG = join(import.meta.dirname, "../worker/sandbox/wrangler.toml");

/** Returns the value of a key at the top of the sandbox's wrangler.toml. */
const configured = (key: string) => readFileSync(SANDBOX_CONFIG, "utf8").match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];

export const SANDBOX_NAME = configured("name");

interface Options {
  /** The folder in which `wrangler dev` looks for the Workers that its bindings name. */
  unsafeDevRegistryPath?: string;
  /** The page that lists local mail asks every Worker in that folder, and fails if one cannot answer. */
  unsafeLocalExplorer?: boolean;
  inspectorPort?: number;
}

/** Starts the built sandbox on workerd. */
export async function startSandbox(options: Options): Promise<Miniflare> {
  const { convertV4MiniflareOptions, Miniflare } = await import("miniflare");
  const binaries = readdirSync(BUILT)
    .filter((name) => name !== "worker.js")
    .map((name) => ({ type: name.endsWith(".wasm") ? ("CompiledWasm" as const) : ("Data" as const), path: join(BUILT, name) }));
  const worker = {
    name: SANDBOX_NAME,
    compatibilityDate: configured("compatibility_date"),
    modulesRoot: BUILT,
    modules: [{ type: "ESModule" as const, path: join(BUILT, "worker.js") }, ...binaries],
  };
  return new Miniflare(convertV4MiniflareOptions({ ...options, host: "127.0.0.1", port: 0, cf: false, workers: [worker] }));
}
