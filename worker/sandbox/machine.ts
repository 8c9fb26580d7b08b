// One interpreter for the length of one test, and all that it can reach outside its own memory.
import type { Instance, Native } from "./instance.ts";
import type { Failure, Stop } from "./job.ts";
import { STDERR, STDOUT, type World } from "./world.ts";

/** This bounds what one interpreter says to the other, which the host holds outside their memories. */
const MESSAGE_BYTES_MAX = 2 << 20;
const COST_OF_ACCESS = 1000;
const COST_OF_RANDOM_BYTE = 20;

export const ERRNO = { badFile: 8, tooManyFiles: 33, notFound: 44, unsupported: 52, notSeekable: 70 };

/** How a program or a test ended: with nothing to say, with an exit of its own, or with an error. */
export type Ending = { exit?: number; error?: Failure };

/** A language adds to imports(), and says how its interpreter starts, runs a text, and answers the other interpreter. */
export abstract class Machine<Export extends string = never> {
  /** The other interpreter of this test, if there is one. */
  peer?: Machine;
  protected readonly world: World;
  protected readonly c: Record<Export | "malloc" | "free", Native>;
  readonly #memory: WebAssembly.Memory;
  readonly #fuel: WebAssembly.Global<"i64">;

  constructor(instance: Instance, world: World) {
    this.world = world;
    this.#memory = instance.memory;
    this.#fuel = instance.exports.fuel as WebAssembly.Global<"i64">;
    this.c = instance.exports as typeof this.c;
    let allowed: Record<string, Native> | undefined;
    instance.resolve = (name) => {
      allowed ??= this.imports();
      return allowed[name] ?? this.refusal(name);
    };
  }

  abstract runProgram(source: string): Ending;
  abstract runTest(source: string, reference: string): Ending;
  protected abstract answer(message: string): string;

  /** Runs the interpreter on the world's fuel. Whatever breaks out of it ends the whole test. */
  protected enter<T>(work: () => T): T {
    this.#fuel.value = this.world.fuel;
    try {
      return work();
    } catch (thrown) {
      if (this.#fuel.value < 0n) return this.stop("time");
      return this.stop(thrown instanceof RangeError && /call stack/.test(thrown.message) ? "stack" : "crash");
    } finally {
      if (!this.world.stopped) this.world.fuel = this.#fuel.value;
    }
  }

  /** Lets the other interpreter run. */
  protected handOver<T>(work: () => T): T {
    this.world.fuel = this.#fuel.value;
    try {
      return work();
    } finally {
      this.#fuel.value = this.world.stopped ? -1n : this.world.fuel;
    }
  }

  /** Carries a message to the other interpreter, and returns its reply. */
  protected exchange(message: string): string {
    const peer = this.peer ?? this.stop("forbidden");
    return this.handOver(() => peer.enter(() => peer.answer(message)));
  }

  /** Ends the run. Wasm can catch what the host throws, so the fuel goes too, and the next call or loop traps. */
  protected stop(why: Stop): never {
    if (!this.world.stopped) {
      this.world.stopped = why;
      this.world.fuel = this.#fuel.value;
    }
    this.#fuel.value = -1n;
    throw new Error(why);
  }

  protected exit(status: number): never {
    if (!this.world.stopped) this.world.exitStatus = status;
    return this.stop("exit");
  }

  /** Returns what stands in for an import that imports() does not name. */
  protected refusal(_name: string): Native {
    return () => this.stop("forbidden");
  }

  /** The host's work must be paid for, like any other. */
  protected burn(fuel: number): void {
    this.#fuel.value -= BigInt(fuel);
    if (this.#fuel.value < 0n) this.stop("time");
  }

  protected get view(): DataView {
    return new DataView(this.#memory.buffer);
  }

  protected bytes(pointer: number, length: number): Uint8Array {
    this.burn(COST_OF_ACCESS + (length >>> 0));
    return new Uint8Array(this.#memory.buffer, pointer, length);
  }

  protected readText(pointer: number, length: number): string {
    if (length > MESSAGE_BYTES_MAX) this.stop("memory");
    return new TextDecoder().decode(this.bytes(pointer, length));
  }

  protected readCString(pointer: number): string {
    return this.readText(pointer, new Uint8Array(this.#memory.buffer, pointer).indexOf(0));
  }

  /** Lends a text to the interpreter as a C string. */
  protected withText<T>(text: string, use: (pointer: number, length: number) => T): T {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const pointer = this.c.malloc(bytes.length) || this.stop("memory");
    this.bytes(pointer, bytes.length).set(bytes);
    const result = use(pointer, bytes.length - 1);
    this.c.free(pointer);
    return result;
  }

  protected print(stream: number, bytes: Uint8Array): number {
    if (!this.world.write(stream, bytes)) this.stop("output");
    return bytes.length;
  }

  /** Passes each buffer of a C iovec list to move, and stores the sum of what that returns. */
  protected transfer(list: number, count: number, result: number, move: (buffer: Uint8Array) => number): number {
    const { view } = this;
    let total = 0;
    for (let i = 0; i < count; i++) {
      total += move(this.bytes(view.getUint32(list + 8 * i, true), view.getUint32(list + 8 * i + 4, true)));
    }
    view.setUint32(result, total, true);
    return 0;
  }

  protected writeFile(fd: number, list: number, count: number, result: number): number {
    if (fd !== STDOUT && fd !== STDERR) return ERRNO.badFile;
    return this.transfer(list, count, result, (bytes) => this.print(fd, bytes));
  }

  /** These are the WASI calls that both interpreters make. */
  protected imports(): Record<string, Native> {
    return {
      proc_exit: (status) => this.exit(status),
      clock_time_get: (_clock, _precision, result) => this.view.setBigUint64(result, BigInt(this.world.now()) * 1_000_000n, true),
      random_get: (pointer, length) => {
        this.burn(COST_OF_RANDOM_BYTE * (length >>> 0));
        this.world.fillRandom(this.bytes(pointer, length));
      },
      fd_write: (fd, list, count, result) => this.writeFile(fd, list, count, result),
    };
  }
}
