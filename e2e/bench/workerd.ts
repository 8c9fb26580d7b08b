// A Worker, bundled as for a deploy, in a workerd of its own. It runs under Miniflare, as with
// `wrangler dev`, but without the proxy and the middleware that would be measured with it.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions, unstable_splitSqlQuery } from "wrangler";
import { ROOT } from "../../tools/wrangler.ts";
import { freePort } from "../support/port.ts";

const CONFIGS = {
  stepwell: "wrangler.toml",
  meter: "wrangler.toml",
  floor: "e2e/bench/baseline/wrangler.toml",
  sdk: "e2e/bench/baseline/sdk/wrangler.toml",
};

export interface Build {
  /** A folder in build/bench. */
  bundle?: keyof typeof CONFIGS;
  /** The path of a Wasm file to run in place of the product's. */
  wasm?: string;
  /** Whether to open the inspector, for a profile. */
  inspect?: boolean;
}

function modulesOf({ bundle = "stepwell", wasm = join(ROOT, "build/worker/app.wasm") }: Build) {
  const modulesRoot = join(ROOT, "build/bench", bundle);
  const path = join(modulesRoot, "worker.js");
  const imported = readFileSync(path, "utf8").match(/\w+-app\.wasm/) ?? [];
  const binaries = imported.map((name) => ({
    type: "CompiledWasm" as const,
    path: join(modulesRoot, name),
    contents: readFileSync(wasm),
  }));
  return { modulesRoot, modules: [{ type: "ESModule" as const, path }, ...binaries] };
}

/** Returns the workerd processes that this one has started. It needs Linux. */
export function ownWorkerds(): string[] {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.filter((pid) => readFileSync(`/proc/${pid}/comm`, "utf8").startsWith("workerd"));
}

/** Returns the CPU time of all a process's threads. */
export function cpuMsOf(pid: number): number {
  const threads = `/proc/${pid}/task`;
  let nanoseconds = 0;
  for (const thread of readdirSync(threads)) {
    // The first number in this file is how long the thread has run.
    const schedstat = readFileSync(`${threads}/${thread}/schedstat`, "utf8");
    nanoseconds += Number.parseInt(schedstat, 10);
  }
  return nanoseconds / 1e6;
}

export class Workerd {
  url = "";
  /** What the Worker and the runtime have printed. */
  readonly log: string[] = [];
  readonly #state = mkdtempSync(join(tmpdir(), "stepwell-bench-"));
  readonly #settings: Record<string, string>;
  readonly #build: Build;
  #miniflare!: Miniflare;
  #pid = 0;
  #onRestart?: () => void;

  protected constructor(settings: Record<string, string>, build: Build) {
    this.#settings = settings;
    this.#build = build;
  }

  /** Starts a process on the stored data. Start one at a time, or their ids could be confused. */
  protected async launch(): Promise<void> {
    const config = join(ROOT, CONFIGS[this.#build.bundle ?? "stepwell"]);
    // Neither the pages nor the sandbox is measured here, and modulesOf lists the modules, so these options are left out.
    const {
      assets: _,
      modulesRules: __,
      serviceBindings: ___,
      ...worker
    } = unstable_getMiniflareWorkerOptions(config).workerOptions;
    const others = ownWorkerds();
    const options = convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: this.url ? Number(new URL(this.url).port) : await freePort(),
      inspectorPort: this.#build.inspect ? await freePort() : undefined,
      cf: false,
      logRequests: false,
      resourcePersistencePath: this.#state,
      handleStructuredLogs: ({ message }: { message: string }) => this.log.push(message),
      unsafeHandleRuntimeRestart: () => this.#onRestart?.(),
      workers: [{ ...worker, ...modulesOf(this.#build), name: "worker", bindings: this.#settings }],
    });
    this.#miniflare = new Miniflare(options);
    this.url = (await this.#miniflare.ready).origin;
    this.#findProcess(others);
  }

  #findProcess(others: string[]): void {
    const started = ownWorkerds().filter((pid) => !others.includes(pid));
    if (started.length !== 1) throw new Error(`expected one new workerd, and found ${started.length}`);
    this.#pid = Number(started[0]);
  }

  protected async migrate(count = Infinity): Promise<void> {
    const folder = join(ROOT, "migrations");
    for (const name of readdirSync(folder).sort().slice(0, count)) {
      await this.d1(readFileSync(join(folder, name), "utf8"));
    }
  }

  /** Runs SQL on D1, and returns the rows of its last statement. */
  async d1<Row>(sql: string): Promise<Row[]> {
    const db = await this.#miniflare.getD1Database("DB");
    const statements = unstable_splitSqlQuery(sql).map((statement) => db.prepare(statement));
    const results = await db.batch<Row>(statements);
    return results.at(-1)?.results ?? [];
  }

  async inspectorUrl(): Promise<string> {
    return new URL("/core:user:worker", await this.#miniflare.getInspectorURL()).href;
  }

  cpuMs(): number {
    return cpuMsOf(this.#pid);
  }

  /** Sends the process SIGKILL, and waits until Miniflare has started another. */
  async kill(): Promise<void> {
    const others = ownWorkerds();
    await new Promise<void>((resolve) => {
      this.#onRestart = resolve;
      process.kill(this.#pid, "SIGKILL");
    });
    this.#findProcess(others);
  }

  async restart(): Promise<void> {
    await this.#miniflare.dispose();
    await this.launch();
  }

  async stop(): Promise<void> {
    await this.#miniflare.dispose();
    rmSync(this.#state, { recursive: true, force: true, maxRetries: 10 });
  }
}
