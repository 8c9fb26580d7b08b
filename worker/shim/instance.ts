// One warm Go instance per isolate, replaced when it dies or grows too large.
import { AsyncLocalStorage } from "node:async_hooks";
import "../../build/worker/wasm_exec.js";
import wasm from "../../build/worker/app.wasm";
import { Bridge } from "./bridge.ts";
import { d1Usage, wrapD1 } from "./d1.ts";
import { type Call, hostFunctions, type Scope } from "./host.ts";

/** Wasm memory never shrinks, and the old and the new instance share 128 MB for a moment. */
const RECYCLE_BYTES = 48 * 2 ** 20;

/** A call's number must fit in 32 bits. */
const CALLS_MAX = 2 ** 30;

/** A second crash may come before the replays from the first are over. */
const REPLAYS_MAX = 3;

/** The call that it is thrown for was running when Go died, and is not replayed. */
export class Crash extends Error {}
class Bystander extends Error {}

const running = new AsyncLocalStorage<Call>();
let generations = 0;
let current: Instance | undefined;

class Instance {
  readonly #generation = ++generations;
  readonly #calls = new Map<number, Call>();
  readonly #bridge: Bridge;
  #lastCall = 0;
  readonly #go = new Go();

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
    const describe = () => JSON.stringify({ generation: this.#generation, memoryBytes: this.#bridge.memoryBytes, ...d1Usage });
    this.#bridge = new Bridge({ ...hostFunctions(env), describe }, this.#calls);
    const module = new WebAssembly.Instance(wasm, { gojs, bridge: this.#bridge.imports });
    this.#bridge.attach(module.exports.mem as WebAssembly.Memory);
    // This runs main until it blocks.
    go.run(module, { env: { ...env, DB: wrapD1(env.DB) }, binding: this.#bridge.binding });
  }

  get usable(): boolean {
    return !this.#go.exited && this.#bridge.memoryBytes <= RECYCLE_BYTES && this.#lastCall < CALLS_MAX;
  }

  async call(scope: Scope, message: string): Promise<unknown> {
    const [id, call] = [++this.#lastCall, { scope, ...Promise.withResolvers() }];
    this.#calls.set(id, call);
    try {
      running.run(call, () => this.#bridge.enter(id, message));
      return await call.promise;
    } finally {
      this.#calls.delete(id);
    }
  }

  #die(cause: unknown): void {
    this.#go.exited = true;
    for (const call of this.#calls.values()) {
      call.reject(call === running.getStore() ? new Crash(`Go crashed: ${cause}`) : new Bystander("another call crashed Go"));
    }
  }
}

function warm(env: Env): Instance {
  if (!current?.usable) current = new Instance(env);
  return current;
}

/** Runs a Go entry point. A call lost to another's crash is replayed, so every call must be safe to repeat. */
export async function callGo<Result>(env: Env, scope: Scope, message: string): Promise<Result> {
  for (let replays = 0; ; replays++) {
    try {
      return (await warm(env).call(scope, message)) as Result;
    } catch (error) {
      if (!(error instanceof Bystander) || replays === REPLAYS_MAX) throw error;
    }
  }
}
