// Moves values between Go's memory and JavaScript. worker/host/bridge.go is the other side, and describes the imports.
import type { Call, HostFunction } from "./call.ts";
import { errorText } from "./errors.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: false, ignoreBOM: true });
const NOTHING = new Uint8Array();

/** The ticket of a function whose result Go takes at once. */
const NO_TICKET = 0;

/** The functions that enter Go. Go adds `enter` and `signal` as it starts, and they return undefined if it dies in them. */
interface Binding {
  enter(call: number, size: number): void;
  signal(ticket: number, size: number): boolean | undefined;
  transact(call: number, ticket: number): void;
}

function toBytes(value: unknown): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (typeof value === "string" && value !== "") return encoder.encode(value);
  return NOTHING;
}

export class Bridge {
  readonly #functions: Record<string, HostFunction>;
  readonly #calls: ReadonlyMap<number, Call>;
  #memory!: WebAssembly.Memory;
  #args: unknown[] = [];
  #result: Uint8Array = NOTHING;

  constructor(functions: Record<string, HostFunction>, calls: ReadonlyMap<number, Call>) {
    this.#functions = functions;
    this.#calls = calls;
  }

  /** Go pushes the arguments one by one, invokes a function by name, and then copies its result. */
  readonly imports = {
    pushText: (at: number, size: number) => void this.#args.push(this.#text(at, size)),
    pushBytes: (at: number, size: number) => void this.#args.push(this.#view(at, size).slice()),
    pushNumber: (number: number) => void this.#args.push(number),
    pushNull: () => void this.#args.push(null),

    invoke: (nameAt: number, nameSize: number, call: number, ticket: number): number => {
      const target = this.#functions[this.#text(nameAt, nameSize)] as (...args: unknown[]) => unknown;
      const args = this.#args;
      this.#args = [];
      const run = () => target(this.#calls.get(call), ...args);
      if (ticket === NO_TICKET) return this.#runNow(run);
      this.#runAndSignal(run, ticket);
      return 0;
    },

    copyResult: (at: number) => {
      this.#view(at, this.#result.length).set(this.#result);
      this.#result = NOTHING;
    },
  };

  readonly binding = {
    transact: (call: number, ticket: number) => {
      const { storage } = (this.#calls.get(call) as Call).scope;
      (storage as DurableObjectStorage).transactionSync(() => {
        const succeeded = this.binding.signal(ticket, 0);
        // Only an exception makes the runtime roll back.
        if (succeeded !== true) throw new Error("rolled back");
      });
    },
  } as Binding;

  attach(memory: WebAssembly.Memory): void {
    this.#memory = memory;
  }

  get memoryBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** Starts a call in Go. */
  enter(call: number, message: string): void {
    this.binding.enter(call, this.#offer(message));
  }

  #runNow(run: () => unknown): number {
    try {
      return this.#offer(run());
    } catch (error) {
      return this.#offerError(error);
    }
  }

  /** The signal always comes after `invoke` has returned, even if the function throws at once. */
  #runAndSignal(run: () => unknown, ticket: number): void {
    new Promise((resolve) => resolve(run())).then(
      (value) => this.binding.signal(ticket, this.#offer(value)),
      (error) => this.binding.signal(ticket, this.#offerError(error)),
    );
  }

  /** A view is made anew each time, since Go's memory moves when it grows. */
  #view(at: number, size: number): Uint8Array {
    // An address arrives as a signed number.
    return new Uint8Array(this.#memory.buffer, at >>> 0, size);
  }

  #text(at: number, size: number): string {
    return decoder.decode(this.#view(at, size));
  }

  /** Holds a result for Go to copy, and returns its size. */
  #offer(value: unknown): number {
    this.#result = toBytes(value);
    return this.#result.length;
  }

  /** Holds an error's message for Go to copy. The inverted size tells it from a result. */
  #offerError(error: unknown): number {
    return ~this.#offer(errorText(error));
  }
}
