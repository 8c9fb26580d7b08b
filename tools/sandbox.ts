// Runs the sandbox Worker locally, in a process of its own, so that an endless loop holds up nothing else.
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Miniflare } from "miniflare";

const BUILT = join(import.meta.dirname, "../build/sandbox");
export const SANDBOX_CONFIG = join(import.meta.dirname, "../worker/sandbox/wrangler.toml");

/** Returns the value of a key at the top of the sandbox's wrangler.toml. */
const configured = (key: string) => readFileSync(SANDBOX_CONFIG, "utf8").match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];

/** Starts the built sandbox on workerd. */
export async function startSandbox(options: { inspectorPort?: number } = {}): Promise<Miniflare> {
  const { convertV4MiniflareOptions, Miniflare } = await import("miniflare");
  const binaries = readdirSync(BUILT)
    .filter((name) => name !== "worker.js")
    .map((name) => ({ type: name.endsWith(".wasm") ? ("CompiledWasm" as const) : ("Data" as const), path: join(BUILT, name) }));
  const worker = {
    name: "sandbox",
    compatibilityDate: configured("compatibility_date"),
    modulesRoot: BUILT,
    modules: [{ type: "ESModule" as const, path: join(BUILT, "worker.js") }, ...binaries],
  };
  return new Miniflare(convertV4MiniflareOptions({ ...options, host: "127.0.0.1", port: 0, cf: false, workers: [worker] }));
}

/**
 * Writes a small Worker under the sandbox's name into a folder, and returns its config for `wrangler dev`.
 * It passes each call to this process, which starts the sandbox at the first. So a start costs nothing where no program is run.
 */
export async function standInForSandbox(folder: string): Promise<string> {
  let sandbox: Promise<Miniflare> | undefined;
  async function pass(request: IncomingMessage) {
    sandbox ??= startSandbox();
    const body = await buffer(request);
    const answer = await (await sandbox).dispatchFetch("https://sandbox.invalid/", { method: "POST", body });
    return { status: answer.status, text: await answer.text() };
  }
  const server = createServer(async (request, response) => {
    const { status, text } = await pass(request).catch((error) => {
      console.error(`The sandbox failed: ${error}`);
      return { status: 503, text: "" };
    });
    // The next call might otherwise take this connection just as it is closed for being idle.
    response.writeHead(status, { Connection: "close" }).end(text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "worker.js"),
    `export default { fetch: (request) => fetch("http://127.0.0.1:${port}", request) };\n`,
  );
  const config = {
    name: configured("name"),
    compatibility_date: configured("compatibility_date"),
    main: "worker.js",
    no_bundle: true,
  };
  writeFileSync(join(folder, "wrangler.json"), JSON.stringify(config));
  return join(folder, "wrangler.json");
}
