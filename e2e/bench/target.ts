// A Worker under measurement. CPU is read from /proc, so the benchmarks need Linux.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "../../scripts/client.ts";
import { freePort, healthy, type Local, ROOT, serve } from "../../scripts/wrangler.ts";

const ADMIN_TOKEN = "the-admin-token-of-the-benchmarks-0000";
const SETTINGS = { ADMIN_TOKEN, TOKEN_SECRET: "the-token-secret-of-the-benchmarks-000", RATE_LIMIT_PER_MINUTE: "100000" };
const MS_PER_TICK = 10;

export const COURSE = "/v1/courses/fractions";
export const fractions = JSON.parse(readFileSync(join(ROOT, "courses/fractions.json"), "utf8"));

export interface Learner {
  path: string;
  token: string;
}

export class Target {
  readonly url: string;
  readonly local: Local;
  readonly #wrangler: ChildProcess;
  #workerd?: string;

  private constructor(local: Local) {
    this.local = local;
    this.url = `http://127.0.0.1:${local.port}`;
    this.#wrangler = serve(local, "ignore");
  }

  static async start(settings: Record<string, string> = {}, config?: string): Promise<Target> {
    const state = mkdtempSync(join(tmpdir(), "stepwell-bench-"));
    const vars = join(state, "vars");
    writeFileSync(
      vars,
      Object.entries({ ...SETTINGS, ...settings }).reduce((text, [name, value]) => `${text}${name}=${value}\n`, ""),
    );
    const target = new Target({ port: await freePort(), state, vars, config });
    await healthy(target.url, target.#wrangler);
    return target;
  }

  async stop(): Promise<void> {
    this.#wrangler.kill();
    await once(this.#wrangler, "exit");
    rmSync(this.local.state, { recursive: true, force: true, maxRetries: 10 });
  }

  admin<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return request(this.url + path, ADMIN_TOKEN, method, body);
  }

  send<Reply>(learner: Learner, event: object): Promise<Reply> {
    return request(`${this.url}${learner.path}/events`, learner.token, "POST", { id: crypto.randomUUID(), ...event });
  }

  async enrol(learnerId: string, more: object = {}, course = COURSE): Promise<Learner> {
    const { token } = await this.admin<Learner>("POST", `${course}/learners`, {
      learnerId,
      profile: { name: learnerId },
      ...more,
    });
    return { path: `${course}/learners/${learnerId}`, token };
  }

  async wasm(): Promise<{ megabytes: number; generation: number }> {
    const { memoryBytes, generation } = await this.admin<{ memoryBytes: number; generation: number }>("GET", "/v1/diagnostics");
    return { megabytes: memoryBytes / 2 ** 20, generation };
  }

  /** User and system time of the workerd that holds the databases. The other one is only wrangler's proxy. */
  cpuMs(): number {
    this.#workerd ??= descendants(String(this.#wrangler.pid)).findLast((pid) => holdsDatabase(pid));
    const fields = readFileSync(`/proc/${this.#workerd}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
    return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
  }

  /** Waits until the syncs that the last events booked are over, so that their CPU is counted. */
  async settle(): Promise<void> {
    const QUIET_MS = 3500;
    const IDLE_CPU_MS = 100;
    for (let before = Number.NEGATIVE_INFINITY; this.cpuMs() - before > IDLE_CPU_MS; await sleep(QUIET_MS)) before = this.cpuMs();
  }
}

function descendants(pid: string): string[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  return children.flatMap((child) => [child, ...descendants(child)]);
}

function holdsDatabase(pid: string): boolean {
  return readdirSync(`/proc/${pid}/fd`).some((fd) => {
    try {
      return /\/v3\/(d1|do)\/.*\.sqlite$/.test(readlinkSync(`/proc/${pid}/fd/${fd}`));
    } catch {
      return false; // it was closed meanwhile
    }
  });
}
