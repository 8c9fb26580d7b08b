// One warm Go instance per isolate, replaced when it dies, grows too large or has old settings.
import { AsyncLocalStorage } from "node:async_hooks";
import "../../build/worker/wasm_exec.js";
import wasm from "../../build/worker/app.wasm";
import { Bridge } from "./bridge.ts";
import type { Call, Scope } from "./call.ts";
import { d1Usage, wrapD1 } from "./d1.ts";
import { hostFunctions } from "./host.ts";
import { Pool, type Runner } from "./pool.ts";

/** A call's number must fit in 32 bits. */
const CALLS_MAX = 2 ** 30;

/** A second crash may come before the replays from the first are over. */
const REPLAYS_MAX = 3;

/** The error of the call that was running when Go died. That call is not replayed. */
export class Crash extends Error {}

/** The error of every other call that was under way then. */
class Bystander extends Error {}

/** Tells which call is running, so that a crash can be blamed on it. */
const running = new AsyncLocalStorage<Call>();
let instancesMade = 0;
const pool = new Pool<Instance>(() => Date.now());

class Instance implements Runner {
  readonly #generation: number;
  readonly #calls = new Map<number, Call>();
  readonly #bridge: Bridge;
  #lastCall = 0;
  readonly #go = new Go();

  constructor(env: Env) {
    instancesMade += 1;
    this.#generation = instancesMade;
    this.#catchCrashes();
    this.#bridge = new Bridge({ ...hostFunctions(env), describe: () => this.#describe() }, this.#calls);
    // A timer belongs to the request that set it and may never fire, so the Go runtime gets none.
    const gojs = { ...this.#go.importObject.gojs, "runtime.scheduleTimeoutEvent"() {}, "runtime.clearTimeoutEvent"() {} };
    const module = new WebAssembly.Instance(wasm, { gojs, bridge: this.#bridge.imports });
    this.#bridge.attach(module.exports.mem as WebAssembly.Memory);
    // With one thread, a collection that runs beside the work falls behind it. See host/memory.go.
    this.#go.env = { GODEBUG: "gcstoptheworld=2" };
    // This runs main until it blocks.
    this.#go.run(module, { env: { ...env, DB: wrapD1(env.DB) }, binding: this.#bridge.binding });
  }

  get alive(): boolean {
    return !this.#go.exited && this.#lastCall < CALLS_MAX;
  }

  get memoryBytes(): number {
    return this.#bridge.memoryBytes;
  }

  async call(scope: Scope, message: string): Promise<unknown> {
    this.#lastCall += 1;
    const id = this.#lastCall;
    const call: Call = { scope, ...Promise.withResolvers() };
    this.#calls.set(id, call);
    try {
      running.run(call, () => this.#bridge.enter(id, message));
      return await call.promise;
    } finally {
      this.#calls.delete(id);
    }
  }

  /** Has both ways in which Go can die, a trap and an exit, end in `#die`. */
  #catchCrashes(): void {
    const go = this.#go;
    const resume = go._resume.bind(go);
    go._resume = () => {
      try {
        if (!go.exited) resume();
      } catch (trap) {
        this.#die(trap);
      }
    };
    go.exit = (code) => this.#die(`exit ${code}`);
    go._resolveExitPromise = () => {};
  }

  #describe(): string {
    return JSON.stringify({ generation: this.#generation, memoryBytes: this.memoryBytes, ...pool.describe(), ...d1Usage });
  }

  #die(cause: unknown): void {
    this.#go.exited = true;
    const culprit = running.getStore();
    for (const call of this.#calls.values()) {
      call.reject(call === culprit ? new Crash(`Go crashed: ${cause}`) : new Bystander("another call crashed Go"));
    }
  }
}

/** Go reads its settings once. The platform may keep an isolate when only a secret has changed, so each call brings them anew. */
function settingsOf(env: Env): string {
  return JSON.stringify(Object.entries(env).filter(([, value]) => typeof value === "string"));
}

/** Runs a Go entry point. A call lost to another's crash is replayed, so every call must be safe to repeat. */
export async function callGo<Result>(env: Env, scope: Scope, message: string): Promise<Result> {
  const make = () => new Instance(env);
  const call = (instance: Instance) => instance.call(scope, message);
  for (let replays = 0; ; replays++) {
    try {
      return (await pool.run(settingsOf(env), make, call)) as Result;
    } catch (error) {
      if (!(error instanceof Bystander) || replays === REPLAYS_MAX) throw error;
    }
  }
}
