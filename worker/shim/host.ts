// What Go must leave to JavaScript: storage, timers, streams and other objects. worker/host is the other side.
import { headerLines, join, readBody } from "./bodies.ts";
import { batchD1 } from "./d1.ts";
import type { Learner } from "./worker.ts";

/** What one call may reach: an object's storage, or a request's body. */
export interface Scope {
  storage?: DurableObjectStorage;
  spawn?: (job: string) => void;
  body?: (bytesMax: number) => Promise<Uint8Array | null>;
}

export interface Call extends PromiseWithResolvers<unknown> {
  scope: Scope;
}

/** Go sees to it that each function is called in a scope that has what it needs. */
type Caller = Call & { scope: Required<Scope> };

export type HostFunction = (call: Caller, ...args: never[]) => unknown;

/** Resolves to the status and the headers and, unless the body is too large, a blank line and the body. Or to nothing, if time runs out. */
async function fetchWhole(request: string, body: Uint8Array | null, timeoutMs: number, bytesMax: number) {
  const { url, ...init } = JSON.parse(request) as RequestInit & { url: string };
  // AbortSignal.timeout would keep the object awake after the response.
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...init, body, redirect: "manual", signal: abort.signal });
    const [head, content] = [response.status + headerLines(response.headers), await readBody(response, bytesMax)];
    return content ? join([new TextEncoder().encode(`${head}\n\n`), content]) : head;
  } catch (error) {
    if (abort.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export function hostFunctions(env: Env): Record<string, HostFunction> {
  const learners = env.LEARNER as DurableObjectNamespace<Learner>;
  return {
    resolve: (call, ...results: unknown[]) => call.resolve(results),
    reject: (call, message: string) => call.reject(new Error(message)),
    log: (_, line: string) => console.log(line),
    sleep: (_, ms: number) => scheduler.wait(ms),
    fetch: (_, ...args: Parameters<typeof fetchWhole>) => fetchWhole(...args),
    batchD1: (_, ...flat: unknown[]) => batchD1(env.DB, flat),
    callObject: (_, name: string, message: string) => learners.getByName(name).request(message),
    readBody: async ({ scope }, bytesMax: number) => (await scope.body(bytesMax)) ?? Promise.reject(new RangeError("too large")),
    spawn: ({ scope }, job: string) => scope.spawn(job),

    query({ scope }, statement: string, ...args: SqlStorageValue[]) {
      let rows = "";
      for (const row of scope.storage.sql.exec(statement, ...args).raw()) rows += `${row.join("\x1f")}\x1e`;
      return rows;
    },

    setAlarm({ scope }, at: number) {
      void (at === 0 ? scope.storage.deleteAlarm() : scope.storage.setAlarm(at));
    },
  };
}
