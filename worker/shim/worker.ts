// The Worker's entry points. They hold no product logic: each passes straight to Go.
import { DurableObject } from "cloudflare:workers";
import { headerLines, readBody } from "./bodies.ts";
import { Crash, callGo } from "./instance.ts";
import { joinParts } from "./parts.ts";
import { inTurn } from "./turns.ts";

/**
 * How long an object refuses the request that has just crashed Go. The edge replays it, as a bystander,
 * which on a busy isolate may be seconds later.
 */
const QUARANTINE_MS = 30_000;
const ALARM_RETRY_MS = 10_000;

export class Learner extends DurableObject<Env> {
  readonly #name = this.ctx.id.toString();
  readonly #scope = {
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
      await inTurn(() => this.#run("alarm", ""));
    } catch (error) {
      logFailure(error);
      await this.ctx.storage.setAlarm(Date.now() + ALARM_RETRY_MS);
    }
  }

  async #run(entry: "request" | "alarm" | "job", input: string): Promise<string> {
    const [reply] = await callGo<[string]>(this.env, this.#scope, `${entry}\n${this.#name}\n${input}`);
    return reply;
  }
}

function logFailure(error: unknown): void {
  console.error(JSON.stringify({ level: "ERROR", msg: "call failed", error: String(error) }));
}

async function respond(request: Request, env: Env, url = request.url): Promise<Response> {
  let read: Promise<Uint8Array | null> | undefined; // kept, since a replay reads again
  const body = (bytesMax: number) => {
    read ??= readBody(request, bytesMax);
    return read;
  };
  const head = `http\n${request.method}\n${url}${headerLines(request.headers)}`;
  const [status, lines, bytes] = await callGo<[number, string, Uint8Array]>(env, { body }, head);
  const response = new Response(bytes.length > 0 ? bytes : null, { status });
  const fields = lines.split("\n");
  for (let i = 1; i < fields.length; i += 2) response.headers.append(fields[i - 1] as string, fields[i] as string);
  return response;
}

export default {
  async fetch(request, env) {
    try {
      return joinParts(await respond(request, env), (query) => respond(request, env, new URL(query, request.url).href));
    } catch (error) {
      logFailure(error);
      const detail = "the service crashed on this request";
      const problem = { type: "about:blank", title: "Internal Server Error", status: 500, code: "internal", detail };
      return Response.json(problem, { status: 500, headers: { "Content-Type": "application/problem+json" } });
    }
  },

  async scheduled(_controller, env) {
    await callGo(env, {}, "cron");
  },
} satisfies ExportedHandler<Env>;
