// What Go must leave to JavaScript: timers, streams and throwing. worker/host is the other side.
import type { Learner } from "./worker.ts";

/** Returns a whole body, or null once it passes bytesMax. */
export async function readCapped(stream: ReadableStream<Uint8Array> | null, bytesMax: number): Promise<Uint8Array | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream ?? []) {
    size += chunk.length;
    if (size > bytesMax) return null;
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

interface Fetched {
  status: number;
  headers: string;
  body: Uint8Array | null;
}

export const host = {
  settle(promise: Promise<unknown>, callback: (fulfilled: boolean, value: unknown) => void): void {
    promise.then(
      (value) => callback(true, value),
      (error) => callback(false, String(error)),
    );
  },

  sleep: (ms: number): Promise<void> => scheduler.wait(ms),

  /** Resolves to null if time runs out. */
  async fetch(request: string, body: Uint8Array | null, timeoutMs: number, bytesMax: number): Promise<Fetched | null> {
    const { url, ...init } = JSON.parse(request) as RequestInit & { url: string };
    // AbortSignal.timeout would keep the object awake after the response.
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), timeoutMs);
    try {
      const response = await fetch(url, { ...init, body, redirect: "manual", signal: abort.signal });
      const headers = Array.from(response.headers, ([name, value]) => `${name}:${value}`).join("\n");
      return { status: response.status, headers, body: await readCapped(response.body, bytesMax) };
    } catch (error) {
      if (abort.signal.aborted) return null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  },

  async callObject(namespace: DurableObjectNamespace<Learner>, name: string, message: string): Promise<string> {
    return await namespace.getByName(name).request(message);
  },

  /** As callObject, for a call that Go awaits only later: a failure meanwhile is not an unhandled one. */
  startCall(namespace: DurableObjectNamespace<Learner>, name: string, message: string): Promise<string> {
    const call: Promise<string> = host.callObject(namespace, name, message);
    call.catch(() => {});
    return call;
  },

  query(storage: DurableObjectStorage, statement: string, ...args: SqlStorageValue[]): string {
    let rows = "";
    for (const row of storage.sql.exec(statement, ...args).raw()) rows += `${row.join("\x1f")}\x1e`;
    return rows;
  },

  /** The body gives undefined if Go dies in it. */
  transact(storage: DurableObjectStorage, body: () => boolean | undefined): void {
    storage.transactionSync(() => {
      if (body() !== true) throw new Error("rolled back");
    });
  },
};
