// Moves values between Go's memory and JavaScript. worker/host/bridge.go is the other side, and describes the imports.
import type { Call, HostFunction } from "./host.ts";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { fatal: false, ignoreBOM: true })];
const NOTHING = new Uint8Array();

/** Go adds the first two. They give undefined if it dies meanwhile. */
interface Binding {
  enter(call: number, size: number): void;
  signal(ticket: number, size: number): boolean | undefined;
  transact(call: number, ticket: number): void;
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

  readonly imports = {
    pushText: (at: number, size: number) => void this.#args.push(decoder.decode(this.#view(at, size))),
    pushBytes: (at: number, size: number) => void this.#args.push(this.#view(at, size).slice()),
    pushNumber: (number: number) => void this.#args.push(number),
    pushNull: () => void this.#args.push(null),

    invoke: (at: number, size: number, call: number, ticket: number): number => {
      const target = this.#functions[decoder.decode(this.#view(at, size))] as (...args: unknown[]) => unknown;
      const args = this.#args;
      this.#args = [];
      if (ticket !== 0) {
        new Promise((resolve) => resolve(target(this.#calls.get(call), ...args))).then(
          (value) => this.binding.signal(ticket, this.#offer(value)),
          (error) => this.binding.signal(ticket, ~this.#offer(String(error))),
        );
        return 0;
      }
      try {
        return this.#offer(target(this.#calls.get(call), ...args));
      } catch (error) {
        return ~this.#offer(String(error));
      }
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
        if (this.binding.signal(ticket, 0) !== true) throw new Error("rolled back");
      });
    },
  } as Binding;

  attach(memory: WebAssembly.Memory): void {
    this.#memory = memory;
  }

  get memoryBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  enter(call: number, message: string): void {
    this.binding.enter(call, this.#offer(message));
  }

  #view(at: number, size: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, at >>> 0, size);
  }

  /** Holds a result for Go to copy, and returns its size. */
  #offer(value: unknown): number {
    this.#result = value instanceof Uint8Array ? value : typeof value === "string" && value ? encoder.encode(value) : NOTHING;
    return this.#result.length;
  }
}
