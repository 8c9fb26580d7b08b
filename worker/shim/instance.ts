// One warm Go instance per isolate, replaced when it dies or grows too large.
import { AsyncLocalStorage } from "node:async_hooks";
import "../../build/worker/wasm_exec.js";
import wasm from "../../build/worker/app.wasm";
import { d1Usage, wrapD1 } from "./d1.ts";
import { host } from "./host.ts";

/** Wasm memory never shrinks, and the old and the new instance share 128 MB for a moment. */
const RECYCLE_BYTES = 48 * 2 ** 20;

/** A second crash may come before the replays from the first are over. */
const REPLAYS_MAX = 3;

/** The call that it is thrown for was running when Go died, and is not replayed. */
export class Crash extends Error {}
class Bystander extends Error {}

type Entry = "handleRequest" | "runScheduler" | "runObject";
type Call = PromiseWithResolvers<unknown>;

const running = new AsyncLocalStorage<Call>();
let generations = 0;
let current: Instance | undefined;

class Instance {
  readonly #generation = ++generations;
  readonly #entries = {} as Record<Entry, (...args: unknown[]) => Promise<unknown> | undefined>;
  readonly #calls = new Set<Call>();
  readonly #go = new Go();
  readonly #memory: WebAssembly.Memory;

  constructor(env: Env) {
    const go = this.#go;
    const resume = go._resume.bind(go);
    go._resume = () => {
      try {
        if (!go.exited) resume();
      } catch (trap) {
        this.#die(trap);
      }
    };
    go._resolveExitPromise = () => {};
    go.exit = (code) => this.#die(`exit ${code}`);
    // A timer belongs to the request that set it and may never fire, so the Go runtime gets none.
    const gojs = { ...go.importObject.gojs, "runtime.scheduleTimeoutEvent"() {}, "runtime.clearTimeoutEvent"() {} };
    const module = new WebAssembly.Instance(wasm, { gojs, workers: { ready() {} } });
    this.#memory = module.exports.mem as WebAssembly.Memory;
    const instance = () =>
      JSON.stringify({ generation: this.#generation, memoryBytes: this.#memory.buffer.byteLength, ...d1Usage });
    // This runs main until it blocks.
    go.run(module, { env: { ...env, DB: wrapD1(env.DB) }, binding: this.#entries, host: { ...host, instance } });
  }

  get usable(): boolean {
    return !this.#go.exited && this.#memory.buffer.byteLength <= RECYCLE_BYTES;
  }

  async call(entry: Entry, args: unknown[]): Promise<unknown> {
    const call: Call = Promise.withResolvers();
    this.#calls.add(call);
    try {
      running.run(call, () => this.#entries[entry](...args)?.then(call.resolve, call.reject));
      return await call.promise;
    } finally {
      this.#calls.delete(call);
    }
  }

  #die(cause: unknown): void {
    this.#go.exited = true;
    for (const call of this.#calls) {
      call.reject(call === running.getStore() ? new Crash(`Go crashed: ${cause}`) : new Bystander("another call crashed Go"));
    }
  }
}

function warm(env: Env): Instance {
  if (!current?.usable) current = new Instance(env);
  return current;
}

/** Runs a Go entry point. A call lost to another's crash is replayed, so every call must be safe to repeat. */
export async function callGo<Result>(env: Env, entry: Entry, ...args: unknown[]): Promise<Result> {
  for (let replays = 0; ; replays++) {
    try {
      return (await warm(env).call(entry, args)) as Result;
    } catch (error) {
      if (!(error instanceof Bystander) || replays === REPLAYS_MAX) throw error;
    }
  }
}
