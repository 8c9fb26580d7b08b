// What Go must leave to JavaScript: storage, timers, streams and other objects. worker/host is the other side.
import { headerLines, join, readBody } from "./bodies.ts";
import type { HostFunction } from "./call.ts";
import { generateRSA, signRSA, verifyRSA } from "./crypto.ts";
import { batchD1 } from "./d1.ts";
import { learnersIn } from "./jurisdiction.ts";
import { sendMail } from "./mail.ts";
import { readPage } from "./pages.ts";
import { sizeOfD1 } from "./size.ts";

/** These separate the cells and the rows of a query's result, as worker/host/storage.go reads them. */
const BETWEEN_CELLS = "\x1f";
const END_OF_ROW = "\x1e";

type Fetching = [request: string, body: Uint8Array | null, timeoutMs: number, bytesMax: number];

/**
 * Resolves to the status and the headers, a line each. A blank line and the body follow, unless the body is too large.
 * If time runs out, it resolves to null.
 */
async function fetchWhole(via: Pick<Fetcher, "fetch">, ...[request, body, timeoutMs, bytesMax]: Fetching) {
  const { url, ...init } = JSON.parse(request) as RequestInit & { url: string };
  const headers = new Headers(init.headers);
  // The runtime sends none, and many firewalls refuse a request without one.
  if (!headers.has("User-Agent")) headers.set("User-Agent", "Stepwell");
  // AbortSignal.timeout would keep the object awake after the response.
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await via.fetch(url, { ...init, headers, body, redirect: "manual", signal: abort.signal });
    const head = response.status + headerLines(response.headers);
    const content = await readBody(response, bytesMax);
    return content ? join([new TextEncoder().encode(`${head}\n\n`), content]) : head;
  } catch (error) {
    if (abort.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Returns the functions that Go can invoke, by name. */
export function hostFunctions(env: Env): Record<string, HostFunction> {
  return {
    resolve: (call, ...results: unknown[]) => call.resolve(results),
    reject: (call, message: string) => call.reject(new Error(message)),
    log: (_, line: string) => console.log(line),
    sleep: (_, ms: number) => scheduler.wait(ms),
    fetch: (_, ...args: Fetching) => fetchWhole(globalThis, ...args),
    fetchSandbox: (_, ...args: Fetching) => fetchWhole(env.SANDBOX, ...args),
    batchD1: (_, ...flat: unknown[]) => batchD1(env.DB, flat),
    sizeOfD1: () => sizeOfD1(env.DB),
    sendMail: (_, mail: string) => sendMail(env, mail),
    generateRSA,
    signRSA: (_, ...args: Parameters<typeof signRSA>) => signRSA(...args),
    verifyRSA: (_, ...args: Parameters<typeof verifyRSA>) => verifyRSA(...args),
    readPage: (_, path: string) => readPage(env, path),
    callObject: (_, name: string, message: string) => learnersIn(env).getByName(name).request(message),
    spawn: ({ scope }, job: string) => scope.spawn(job),

    async readBody({ scope }, bytesMax: number) {
      const body = await scope.body(bytesMax);
      // Go knows this error by its type.
      if (body === null) throw new RangeError("too large");
      return body;
    },

    query({ scope }, statement: string, ...args: SqlStorageValue[]) {
      let rows = "";
      const cursor = scope.storage.sql.exec(statement, ...args);
      for (const row of cursor.raw()) {
        rows += row.join(BETWEEN_CELLS) + END_OF_ROW;
      }
      if (cursor.rowsWritten > 0) scope.noteWrite();
      return rows;
    },

    setAlarm({ scope }, at: number) {
      // Neither is awaited, so that the change is part of the transaction that Go is in.
      if (at === 0) void scope.storage.deleteAlarm();
      else void scope.storage.setAlarm(at);
    },
  };
}
