// A learner's Durable Object. Each of its entry points passes straight to Go.
import { DurableObject } from "cloudflare:workers";
import type { LearnerObject } from "./call.ts";
import { Crash, callGo } from "./instance.ts";
import { logFailure } from "./log.ts";
import { PASS_HEADER } from "./sockets.ts";
import { inTurn } from "./turns.ts";
import { Watchers } from "./watchers.ts";

/**
 * How long an object refuses the request that has just crashed Go. If the edge ran in the same instance, it was a
 * bystander of that crash and sends the request again, which on a busy isolate may be seconds later.
 */
const QUARANTINE_MS = 30_000;
const ALARM_RETRY_MS = 10_000;

export class Learner extends DurableObject<Env> implements LearnerObject {
  readonly #name = this.ctx.id.toString();
  readonly #watchers = new Watchers(this.ctx, (message) => this.#run("request", message));
  readonly #scope = {
    storage: this.ctx.storage,
    // No client waits for a job, so the platform is asked to. The alarm takes it up again if its lease runs out all the same.
    spawn: (job: string): void => this.ctx.waitUntil(this.#runJob(job)),
    noteWrite: (): void => this.#watchers.noteWrite(),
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

  /** Only the handshake of a live socket comes this way, from shim/relay.ts. */
  override fetch(request: Request): Promise<Response> {
    return this.#watchers.accept(JSON.parse(decodeURIComponent(request.headers.get(PASS_HEADER) ?? "")));
  }

  /** The platform answers the close itself, and needs a handler all the same. */
  override webSocketClose(): void {}

  /**
   * The platform drops an alarm whose handler has kept throwing for two minutes, as it would under a release
   * that cannot open the object. So this handler never throws, and books its own next try.
   */
  override async alarm(): Promise<void> {
    try {
      await inTurn(() => this.#run("alarm", ""));
    } catch (error) {
      logFailure(error);
      await this.ctx.storage.setAlarm(Date.now() + ALARM_RETRY_MS);
    }
  }

  async #runJob(job: string): Promise<void> {
    // Go is in the middle of the call that spawns the job, and cannot be entered until that yields.
    await Promise.resolve();
    await this.#run("job", job).catch(logFailure);
  }

  async #run(entry: "request" | "alarm" | "job", input: string): Promise<string> {
    const [reply] = await callGo<[string]>(this.env, this.#scope, `${entry}\n${this.#name}\n${input}`);
    return reply;
  }
}
