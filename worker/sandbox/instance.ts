// A metered interpreter's Wasm instance, and how all of its state is put back between tests.
// That state is the memory and the mutable globals. The build sees to it that the tables cannot change.
import { PAGE_BYTES, PAGES } from "./pages.ts";

/** A function of the interpreter's, or of the host's. Its values are Wasm's: numbers, and a bigint for 64 bits. */
// biome-ignore lint/suspicious/noExplicitAny: the signatures are those of C functions, which Wasm checks.
export type Native = (...values: any[]) => any;

export class Instance {
  /** Gives the host function for an import's name. Each machine that runs on the instance sets its own. */
  resolve: (name: string) => Native = () => () => 0;
  readonly memory: WebAssembly.Memory;
  readonly exports: WebAssembly.Exports;
  readonly #globals: [WebAssembly.Global, unknown][];

  constructor(module: WebAssembly.Module, memory: WebAssembly.Memory) {
    // Pyodide imports the addresses of WebGL and console functions as globals.
    const nullPointer = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
    const imports: WebAssembly.Imports = {};
    for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
      const forward: Native = (...values) => this.resolve(name)(...values);
      imports[group] ??= {};
      imports[group][name] = kind === "global" ? nullPointer : kind === "memory" ? memory : forward;
    }
    this.memory = memory;
    this.exports = new WebAssembly.Instance(module, imports).exports;
    const globals = Object.values(this.exports).filter((value) => value instanceof WebAssembly.Global);
    this.#globals = [nullPointer, ...globals].map((global) => [global, global.value]);
  }

  /** An image has a flag for each block of the largest memory, and then the blocks that are not all zero. */
  saveImage(): Uint8Array[] {
    const bytes = new Uint8Array(this.memory.buffer);
    const blocks = Array.from({ length: BLOCKS_MAX }, (_, i) => bytes.subarray(i * BLOCK_BYTES, (i + 1) * BLOCK_BYTES));
    const used = blocks.map((block) => block.some(Boolean));
    return [Uint8Array.from(used, Number), ...blocks.filter((_, i) => used[i])];
  }

  /** Overwrites every global and every byte of the memory, so that nothing of an earlier run is left. */
  loadImage(image: ArrayBuffer): void {
    for (const [global, value] of this.#globals) global.value = value;
    const bytes = new Uint8Array(this.memory.buffer);
    let from = BLOCKS_MAX;
    let clean = 0;
    new Uint8Array(image, 0, BLOCKS_MAX).forEach((used, i) => {
      if (!used) return;
      bytes.fill(0, clean, i * BLOCK_BYTES);
      bytes.set(new Uint8Array(image, from, BLOCK_BYTES), i * BLOCK_BYTES);
      clean = (i + 1) * BLOCK_BYTES;
      from += BLOCK_BYTES;
    });
    bytes.fill(0, clean);
  }
}

const BLOCK_BYTES = 16 << 10;
const BLOCKS_MAX = (PAGES.program * PAGE_BYTES) / BLOCK_BYTES;
