// A Worker under measurement, and the calls that the benchmarks make to it.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Build, Workerd } from "./workerd.ts";
import { COURSE } from "./workload.ts";

export const ADMIN_TOKEN = "the-admin-token-of-the-benchmarks-0000";
const SETTINGS = { ADMIN_TOKEN, TOKEN_SECRET: "the-token-secret-of-the-benchmarks-000", RATE_LIMIT_PER_MINUTE: "100000" };

/** The time-out is under workerd's own 5 s, so that no request meets a connection that is closing. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

export interface Learner {
  path: string;
  token: string;
}

/** A learner's object syncs to D1 this long after an event. */
const SYNC_DELAY_MS = 3000;
/** The process is at rest once it uses no more than IDLE_CPU_MS in QUIET_MS. */
const QUIET_MS = 200;
const IDLE_CPU_MS = 10;

/** The floor is a baseline, so it keeps the tables of the first release. */
const FLOOR_MIGRATIONS = 4;

interface Options extends Build {
  settings?: Record<string, string>;
}

export class Target extends Workerd {
  static async start({ settings, ...build }: Options): Promise<Target> {
    const target = new Target({ ...SETTINGS, ...settings }, build);
    await target.launch();
    if (build.bundle === "floor") await target.migrate(FLOOR_MIGRATIONS);
    else if (build.bundle !== "sdk") await target.migrate();
    return target;
  }

  /** It uses node:http, since fetch would take several times the CPU from the cores that it shares with workerd. */
  async call<Reply>(token: string, method: string, path: string, body?: unknown): Promise<Reply> {
    const outgoing = request(this.url + path, { method, agent, headers: { Authorization: `Bearer ${token}` } });
    outgoing.end(JSON.stringify(body));
    const [response] = await once(outgoing, "response");
    const reply = await text(response);
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${reply}`);
    return JSON.parse(reply) as Reply;
  }

  admin<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return this.call(ADMIN_TOKEN, method, path, body);
  }

  send<Reply>(learner: Learner, event: object): Promise<Reply> {
    return this.call(learner.token, "POST", `${learner.path}/events`, { id: crypto.randomUUID(), ...event });
  }

  async enrol(learnerId: string, more: object = {}, course = COURSE): Promise<Learner> {
    const { token } = await this.admin<Learner>("POST", `${course}/learners`, {
      learnerId,
      profile: { name: learnerId },
      ...more,
    });
    return { path: `${course}/learners/${learnerId}`, token };
  }

  /** Returns the size of the Wasm memory, and how many instances of Go have started. */
  async wasm(): Promise<{ megabytes: number; generation: number }> {
    const { memoryBytes, generation } = await this.admin<{ memoryBytes: number; generation: number }>("GET", "/v1/diagnostics");
    return { megabytes: memoryBytes / 2 ** 20, generation };
  }

  /** Waits until the syncs that the last events booked are over, so that their CPU is counted. */
  async settle(): Promise<void> {
    await sleep(SYNC_DELAY_MS);
    for (;;) {
      const cpuBefore = this.cpuMs();
      await sleep(QUIET_MS);
      if (this.cpuMs() - cpuBefore <= IDLE_CPU_MS) return;
    }
  }
}

/** Runs work with a target, and stops it afterwards. */
export async function withTarget<T>(options: Options, work: (target: Target) => Promise<T>): Promise<T> {
  const target = await Target.start(options);
  try {
    return await work(target);
  } finally {
    await target.stop();
  }
}
