// QuickJS from quickjs-wasi's Wasm, driven through its C exports. A value is a pointer.
import type { Instance, Native } from "../instance.ts";
import { type Ending, Machine } from "../machine.ts";
import { PAGE_BYTES } from "../pages.ts";
import { STDERR, STDOUT, type World } from "../world.ts";
import type { Entry, Service } from "./guest/host.ts";

export const JAVASCRIPT_EXPORTS = [
  "_initialize",
  "qjs_call",
  "qjs_eval",
  "qjs_execute_pending_job",
  "qjs_free_cstring",
  "qjs_free_value",
  "qjs_get_exception",
  "qjs_get_string_len",
  "qjs_get_undefined",
  "qjs_get_value_ptr",
  "qjs_init",
  "qjs_is_exception",
  "qjs_is_job_pending",
  "qjs_new_host_function",
  "qjs_new_string",
  "qjs_promise_result",
  "qjs_promise_state",
  "qjs_set_max_stack_size",
  "qjs_set_promise_rejection_handler",
] as const;

/** A script and not a module, so that its top-level names can be looked up, and one that may use await. */
const ASYNC_SCRIPT = 1 << 7;
const FULFILLED = 1;
const REJECTED = 2;
/** This is small enough that plain recursion fails in the interpreter, with its line, before the host's stack runs out. */
const STACK_BYTES_MAX = 384 << 10;
/** This is freed at a failure, so that there is room to describe running out of memory. */
const RESERVE_BYTES = 1 << 20;
/** They are listed outside the interpreter's memory. */
const REJECTIONS_MAX = 10_000;
const COST_OF_JOB = 1000;

export class JavaScript extends Machine<(typeof JAVASCRIPT_EXPORTS)[number]> {
  declare peer?: JavaScript;
  readonly #guestSource: ArrayBuffer;
  /** The rejected promises that nothing handles, with their reasons. */
  readonly #rejections = new Map<number, number>();
  /** The function that guest/main.ts returns. */
  #guest = 0;
  #reserve = 0;
  /** Room for the arguments of a call, or for a text's length. */
  #scratch = 0;

  constructor(instance: Instance, world: World, guestSource: ArrayBuffer) {
    super(instance, world);
    this.#guestSource = guestSource;
  }

  /** Only the build does this. The allocator uses only pages that it grew itself, so it grows them all before the image is saved. */
  boot(): void {
    const { c } = this;
    this.enter(() => {
      c._initialize();
      const blocks: number[] = [];
      while (blocks.at(-1) !== 0) blocks.push(c.malloc(PAGE_BYTES / 2));
      for (const block of blocks) c.free(block);
      new Uint8Array(this.view.buffer).fill(0, blocks[1], blocks.at(-2)); // The stale headers would bloat the image.
    });
  }

  override runProgram(source: string): Ending {
    return this.enter(() => {
      this.#start();
      this.#tell("program", source);
      return this.#evaluate("main.js", source);
    });
  }

  override runTest(source: string, reference: string): Ending {
    return this.enter(() => {
      this.#start();
      this.#tell("test", reference);
      return this.#evaluate("test.js", source);
    });
  }

  protected override answer(message: string): string {
    return this.#tell("answer", message);
  }

  #start(): void {
    const { c } = this;
    c.qjs_init();
    c.qjs_set_max_stack_size(STACK_BYTES_MAX);
    c.qjs_set_promise_rejection_handler(1);
    this.#reserve = c.malloc(RESERVE_BYTES);
    this.#scratch = c.malloc(8);
    const host = this.withText("host", (name, length) => c.qjs_new_host_function(name, length, 2));
    const setUp = this.#eval("guest", new TextDecoder().decode(this.#guestSource), 0);
    this.#guest = this.#call(setUp, host);
  }

  #eval(name: string, source: string, flags: number): number {
    const evaluate = (file: number) => this.withText(source, (text, length) => this.c.qjs_eval(text, length, file, flags));
    return this.withText(name, evaluate) || this.stop("memory");
  }

  #call(callee: number, ...values: number[]): number {
    const { c } = this;
    const self = c.qjs_get_undefined();
    new Uint32Array(this.view.buffer, this.#scratch, values.length).set(values);
    const result = c.qjs_call(callee, self, values.length, this.#scratch);
    for (const value of [self, ...values]) c.qjs_free_value(value);
    // The guest catches all else.
    return result && !c.qjs_is_exception(result) ? result : this.stop("memory");
  }

  #newString(text: string): number {
    return this.withText(text, this.c.qjs_new_string) || this.stop("memory");
  }

  #readString(value: number): string {
    const pointer = this.c.qjs_get_string_len(value, this.#scratch) || this.stop("memory");
    const text = this.readText(pointer, this.view.getUint32(this.#scratch, true));
    this.c.qjs_free_cstring(pointer);
    return text;
  }

  /** Calls on the guest with a text, or with a value that it then owns. */
  #tell(entry: Entry, argument: string | number = ""): string {
    const value = typeof argument === "string" ? this.#newString(argument) : argument;
    const result = this.#call(this.#guest, this.#newString(entry), value);
    const reply = this.#readString(result);
    this.c.qjs_free_value(result);
    return reply;
  }

  /** A script passes only when it has reached its end, its jobs and timers have all run, and no rejection is left unhandled. */
  #evaluate(name: string, source: string): Ending {
    const { c } = this;
    const promise = this.#eval(name, source, ASYNC_SCRIPT);
    if (c.qjs_is_exception(promise)) return this.#failure(c.qjs_get_exception);
    do {
      const failure = this.#settle();
      if (failure) return failure;
    } while (this.#fireTimer());
    if (c.qjs_promise_state(promise) === FULFILLED) return {};
    if (c.qjs_promise_state(promise) === REJECTED) return this.#failure(() => c.qjs_promise_result(promise));
    const message = "the program waits for a promise that never settles";
    return { error: { name: "Error", message, trace: `Error: ${message}` } };
  }

  /** Runs the jobs of both interpreters until neither has any. */
  #settle(): Ending | undefined {
    let ranAny = true;
    while (ranAny) ranAny = this.#onBoth((machine) => machine.#runJobs()).includes(true);
    return this.#onBoth((machine) => machine.#unhandled()).find(Boolean);
  }

  #onBoth<T>(work: (machine: JavaScript) => T): T[] {
    const { peer } = this;
    return peer ? [work(this), this.handOver(() => peer.enter(() => work(peer)))] : [work(this)];
  }

  #runJobs(): boolean {
    const { c } = this;
    const hasAny = Boolean(c.qjs_is_job_pending());
    while (c.qjs_is_job_pending()) {
      this.burn(COST_OF_JOB);
      if (c.qjs_execute_pending_job() < 0) this.#rejections.set(0, c.qjs_get_exception());
    }
    return hasAny;
  }

  #unhandled(): Ending | undefined {
    const [reason] = this.#rejections.values();
    return reason === undefined ? undefined : this.#failure(() => reason);
  }

  /** Moves the clock on to the next timer of either interpreter, and reports whether there was one. */
  #fireTimer(): boolean {
    const due = Math.min(...this.#onBoth((machine) => Number(machine.#tell("nextTimer"))));
    if (!Number.isSafeInteger(due)) return false;
    this.world.waitUntil(due);
    this.#onBoth((machine) => machine.#tell("fireTimer", String(due)));
    return true;
  }

  #failure(thrown: () => number): Ending {
    this.c.free(this.#reserve);
    this.#reserve = 0;
    return { error: JSON.parse(this.#tell("describe", thrown() || this.stop("memory"))) };
  }

  #serve(service: Service, text: string): string {
    switch (service) {
      case "stdout":
      case "stderr":
        this.print(service === "stdout" ? STDOUT : STDERR, new TextEncoder().encode(text));
        return "";
      case "readLine":
        return new TextDecoder().decode(this.world.read());
      case "exchange":
        return this.exchange(text);
      case "seed": {
        const seed = new Uint32Array(1);
        this.world.fillRandom(new Uint8Array(seed.buffer));
        return String(seed[0]);
      }
      case "exit":
        return this.exit(Number(text));
    }
  }

  protected override imports(): Record<string, Native> {
    return {
      ...super.imports(),
      host_get_timezone_offset: () => 0,
      host_promise_rejection: (promise, reason, isHandled) => {
        const id = this.c.qjs_get_value_ptr(promise || this.stop("memory"));
        this.burn(COST_OF_JOB);
        if (isHandled) this.#rejections.delete(id);
        else this.#rejections.set(id, reason);
        if (this.#rejections.size > REJECTIONS_MAX) this.stop("memory");
      },
      host_call: (_name, _nameLength, _self, _count, list) => {
        const [service = "", text = ""] = Array.from(new Uint32Array(this.view.buffer, list, 2), (value) =>
          this.#readString(value),
        );
        this.burn(COST_OF_JOB);
        return this.#newString(this.#serve(service as Service, text));
      },
    };
  }
}
