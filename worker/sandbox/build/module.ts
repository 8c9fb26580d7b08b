// Rewrites an interpreter's Wasm module so that it burns fuel, and lives in a memory that the host owns and can reset.
import { PAGES } from "../pages.ts";
import { join, leb, name, Reader, sized, vector } from "./binary.ts";
import { charges, meterFunction } from "./fuel.ts";

const SECTION = { custom: 0, import: 2, table: 4, memory: 5, global: 6, export: 7, code: 10, data: 11, dataCount: 12 };
const KIND = { memory: 2, global: 3 };
const HEADER_BYTES = 8;
const HAS_MAXIMUM = 1;
/** Each of these is a type, the mark of being mutable, and an expression for 0. */
const FUEL_GLOBAL = join(0x7e, 1, 0x42, 0, 0x0b);
const SCRATCH_GLOBAL = join(0x7f, 1, 0x41, 0, 0x0b);

export interface Metered {
  /** This one fills the memory with its own data. */
  boot: WebAssembly.Module;
  /** This one has no data, and expects an image in the memory. */
  run: Uint8Array;
  /** How large a memory the module started with. */
  pages: number;
}

/** The modules import their memory, and export their mutable globals and the names that are to be kept. */
export function meter(wasm: Buffer<ArrayBuffer>, keep: readonly string[]): Metered {
  const sections = new Map<number, Buffer>();
  for (const reader = new Reader(wasm.subarray(HEADER_BYTES)); !reader.done; ) sections.set(reader.byte(), reader.sized());
  const read = (id: number) => new Reader(sections.get(id) ?? Buffer.of());
  const assemble = () => join(wasm.subarray(0, HEADER_BYTES), ...Array.from(sections, ([id, bytes]) => join(id, sized(bytes))));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const imported = (kind: string) => imports.filter((entry) => entry.kind === kind).length;

  const limits = read(SECTION.memory);
  limits.skip(2);
  const memory = join(name("env"), name("memory"), KIND.memory, HAS_MAXIMUM, leb(1), leb(PAGES.program));
  sections.set(SECTION.import, append(read(SECTION.import), memory));

  // The new globals go last, so that no index moves.
  const mutable = mutableGlobals(read(SECTION.global));
  const fuel = imported("global") + mutable.length;
  sections.set(SECTION.global, append(read(SECTION.global), FUEL_GLOBAL, SCRATCH_GLOBAL));

  const exportGlobal = (id: string, index: number) => join(name(id), KIND.global, leb(index));
  const exports = [...keptExports(read(SECTION.export), keep), exportGlobal("fuel", fuel), exportGlobal("scratch", fuel + 1)];
  for (const i of mutable.keys()) if (mutable[i]) exports.push(exportGlobal(`global${i}`, imported("global") + i));
  sections.set(SECTION.export, vector(exports));

  const code = read(SECTION.code);
  const charge = charges(fuel, fuel + 1);
  const hostFunctions = imported("function");
  sections.set(SECTION.code, vector(code.vector(() => meterFunction(code.sized(), charge, hostFunctions))));

  sections.delete(SECTION.custom);
  sections.delete(SECTION.memory);
  const boot = new WebAssembly.Module(assemble());

  sections.delete(SECTION.data);
  sections.delete(SECTION.dataCount);
  sections.set(SECTION.table, frozenTables(read(SECTION.table)));
  return { boot, run: assemble(), pages: limits.leb() };
}

function append(section: Reader, ...items: Uint8Array[]): Buffer {
  return join(leb(section.leb() + items.length), section.bytes.subarray(section.at), items);
}

/** A global is its type, whether it is mutable, and a constant expression. */
function mutableGlobals(section: Reader): boolean[] {
  return section.vector(() => {
    section.byte();
    const isMutable = section.byte() === 1;
    section.skip(3);
    return isMutable;
  });
}

/** Pyodide has thousands of exports, and the host needs a few. */
function keptExports(section: Reader, keep: readonly string[]): Buffer[] {
  const all = section.vector(() => ({ id: section.sized().toString(), kind: section.byte(), index: section.leb() }));
  return all.filter(({ id }) => keep.includes(id)).map(({ id, kind, index }) => join(name(id), kind, leb(index)));
}

/** Tables lie outside the memory and its image. None may grow, and all but the function table must be empty. */
function frozenTables(section: Reader): Buffer {
  return vector(
    section.vector((index) => {
      const type = section.byte();
      const maximums = section.byte();
      const size = section.leb();
      section.skip(maximums);
      if (index > 0 && size > 0) throw new Error("a table could carry state between tests");
      return join(type, HAS_MAXIMUM, leb(size), leb(size));
    }),
  );
}
