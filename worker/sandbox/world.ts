// All that the interpreters of one test share: the fuel, input and output, a clock, and chance.
import type { Stop } from "./job.ts";

const NEWLINE = 10;
export const STDOUT = 1;
export const STDERR = 2;

export interface Conditions {
  fuel: number;
  seed: number;
  now: number;
  stdin?: string;
  outputBytesMax: number;
}

export class World {
  /** What is left, as of the last time that an interpreter handed over. */
  fuel: bigint;
  /** Why the run was ended, if it was. */
  stopped?: Stop;
  /** The status that a program gave, if it was ended by its own exit. */
  exitStatus?: number;

  #stdin: Uint8Array;
  readonly #stdout: Uint8Array;
  #printed = 0;
  #outputBytesLeft: number;
  #clock: number;
  #chance: number;

  constructor({ fuel, seed, now, stdin = "", outputBytesMax }: Conditions) {
    this.fuel = BigInt(fuel);
    this.#stdin = new TextEncoder().encode(stdin);
    this.#stdout = new Uint8Array(outputBytesMax);
    this.#outputBytesLeft = outputBytesMax;
    this.#clock = now;
    this.#chance = seed ^ Math.floor(seed / 2 ** 32);
  }

  /** Every reading moves the clock on by a millisecond, so that a wait for it ends. */
  now(): number {
    return ++this.#clock;
  }

  waitUntil(instant: number): void {
    this.#clock = Math.max(this.#clock, instant);
  }

  /** The bytes need only look random and repeat, so each is a counter put through a hash. */
  fillRandom(bytes: Uint8Array): void {
    for (let i = 0; i < bytes.length; i++) {
      this.#chance = (this.#chance + 0x9e3779b9) | 0;
      let mixed = Math.imul(this.#chance ^ (this.#chance >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      bytes[i] = mixed >>> 24;
    }
  }

  /** Gives a line at most, as a terminal does, so that a program's buffer does not take the test's input too. */
  read(bytesMax = Number.POSITIVE_INFINITY): Uint8Array {
    const line = this.#stdin.indexOf(NEWLINE) + 1 || this.#stdin.length;
    const piece = this.#stdin.subarray(0, Math.min(line, bytesMax));
    this.#stdin = this.#stdin.subarray(piece.length);
    return piece;
  }

  /** Reports whether the bytes fit. Standard error counts against the limit, and is dropped. */
  write(stream: number, bytes: Uint8Array): boolean {
    const kept = bytes.subarray(0, this.#outputBytesLeft);
    this.#outputBytesLeft -= kept.length;
    if (stream === STDOUT) {
      this.#stdout.set(kept, this.#printed);
      this.#printed += kept.length;
    }
    return kept.length === bytes.length;
  }

  get stdout(): Uint8Array {
    return this.#stdout.subarray(0, this.#printed);
  }
}
