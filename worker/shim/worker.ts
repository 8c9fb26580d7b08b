// The Worker's entry points. They hold no product logic: each passes straight to Go.
import { DurableObject } from "cloudflare:workers";
import { readCapped } from "./host.ts";
import { Crash, callGo } from "./instance.ts";
import { joinParts } from "./parts.ts";

/**
 * How long an object refuses the request that has just crashed Go. The edge replays it, as a bystander,
 * which on a busy isolate may be seconds later.
 */
const QUARANTINE_MS = 30_000;
const ALARM_RETRY_MS = 10_000;

export class Learner extends DurableObject<Env> {
  readonly #handle = {
    name: this.ctx.id.toString(),
    storage: this.ctx.storage,
    // Nobody waits for a job: the alarm takes it up again if its lease runs out.
    spawn: (job: string): void => queueMicrotask(() => this.#run("job", job).catch(logFailure)),
  };
  #quarantined?: { message: string; until: number };

  async request(message: string): Promise<string> {
    if (this.#quarantined?.message === message && Date.now() < this.#quarantined.until) {
      throw new Error("this request has just crashed Go");
    }
    try {
      return await this.#run("request", message);
    } catch (error) {
      if (error instanceof Crash) this.#quarantined = { message, until: Date.now() + QUARANTINE_MS };
      throw error;
    }
  }

  /** The platform gives up on a handler that throws for two minutes, as in a release that cannot open the object. */
  override async alarm(): Promise<void> {
    try {
      await this.#run("alarm", "");
    } catch (error) {
      logFailure(error);
      await this.ctx.storage.setAlarm(Date.now() + ALARM_RETRY_MS);
    }
  }

  #run(entry: "request" | "alarm" | "job", input: string): Promise<string> {
    return callGo(this.env, "runObject", this.#handle, entry, input);
  }
}

function logFailure(error: unknown): void {
  console.error(JSON.stringify({ level: "ERROR", msg: "call failed", error: String(error) }));
}

export default {
  async fetch(request, env) {
    const { method, url, headers } = request;
    let read: Promise<Uint8Array | null> | undefined; // kept, since a replay reads again
    const body = (bytesMax: number) => {
      read ??= readCapped(request.body, bytesMax);
      return read;
    };
    try {
      const ask = (url: string) => callGo<Response>(env, "handleRequest", { method, url, headers, body });
      return joinParts(await ask(url), (query) => ask(new URL(query, url).href));
    } catch (error) {
      logFailure(error);
      const detail = "the service crashed on this request";
      const problem = { type: "about:blank", title: "Internal Server Error", status: 500, code: "internal", detail };
      return Response.json(problem, { status: 500, headers: { "Content-Type": "application/problem+json" } });
    }
  },

  async scheduled(controller, env) {
    await callGo(env, "runScheduler", controller);
  },
} satisfies ExportedHandler<Env>;
