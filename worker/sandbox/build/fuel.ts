// Makes a Wasm function burn fuel as it runs. A Worker cannot interrupt Wasm, and its clock stands still meanwhile, so time cannot be the limit.
import { join, leb, Reader, sized } from "./binary.ts";

const OP = {
  unreachable: 0x00,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  brTable: 0x0e,
  call: 0x10,
  globalGet: 0x23,
  globalSet: 0x24,
  tableSet: 0x26,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i64LessThan: 0x53,
  i64Subtract: 0x7d,
  i64FromUnsigned: 0xad,
  prefix: 0xfc,
};
const PREFIXED = { memoryCopy: 10, memoryFill: 11 };
const NO_RESULT = 0x40;

const COST_OF_ENTRY = 10;
const COST_OF_HOST_CALL = 200;
/** Unrolled code, such as a hash's rounds, runs long between loops, so every stretch of this many instructions pays as well. */
const STRETCH = 20;
/** These are block, end, local.get, local.set, local.tee and i32.const, which mostly compile to nothing. */
const FREE = new Set([0x02, 0x0b, 0x20, 0x21, 0x22, 0x41]);

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const having = (count: number, ops: number[]) => ops.map((op) => [op, count] as const);

/** These say how many operands each opcode has. */
const OPERANDS = new Map([
  ...having(0, [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, ...range(0x45, 0xc4), 0xd1]),
  ...having(1, [...range(0x02, 0x04), ...range(0x06, 0x09), 0x0c, 0x0d, 0x18, ...range(0x20, 0x25), ...range(0x3f, 0x42), 0xd0]),
  ...having(2, [0x11, 0x1c, ...range(0x28, 0x3e)]),
]);
const PREFIXED_OPERANDS = new Map([...having(0, range(0, 7)), ...having(1, [11, 15, 16]), ...having(2, [10])]);

/** An unknown opcode fails the build, since it might loop or copy without paying. */
function operandsOf(op: number, table: Map<number, number>): number {
  const count = table.get(op);
  if (count === undefined) throw new Error(`the opcode 0x${op.toString(16)} is unknown`);
  return count;
}

/** Returns the code to insert, given the indexes of two globals. Each piece leaves the operand stack as it found it. */
export function charges(fuel: number, scratch: number) {
  const get = (global: number) => [OP.globalGet, ...leb(global)];
  const set = (global: number) => [OP.globalSet, ...leb(global)];
  const burn = (amount: number[]) => [...get(fuel), ...amount, OP.i64Subtract, ...set(fuel)];
  const fixed = (cost: number) => burn([OP.i64Const, ...leb(cost)]);
  // This traps when the fuel is gone, and no handler inside the Wasm can catch a trap.
  const check = [...get(fuel), OP.i64Const, 0, OP.i64LessThan, OP.if, NO_RESULT, OP.unreachable, OP.end];
  return {
    entry: join(fixed(COST_OF_ENTRY), check),
    stretch: join(fixed(STRETCH)),
    hostCall: join(fixed(COST_OF_HOST_CALL)),
    // One instruction can move megabytes, so it pays for each byte. The length is on top of the stack.
    bulk: join(set(scratch), burn([...get(scratch), OP.i64FromUnsigned]), get(scratch)),
  };
}

export function meterFunction(body: Buffer, charge: ReturnType<typeof charges>, hostFunctions: number): Buffer {
  const reader = new Reader(body);
  const pieces: Uint8Array[] = [];
  let copied = 0;
  const insert = (at: number, code: Uint8Array) => {
    pieces.push(body.subarray(copied, at), code);
    copied = at;
  };
  reader.vector(() => reader.skip(2)); // These are the locals.
  insert(reader.at, charge.entry);
  for (let count = 0; !reader.done; ) {
    const start = reader.at;
    const op = reader.byte();
    if (!FREE.has(op) && ++count % STRETCH === 0) insert(start, charge.stretch);
    switch (op) {
      case OP.call:
        if (reader.leb() < hostFunctions) insert(start, charge.hostCall);
        break;
      case OP.prefix: {
        const kind = reader.leb();
        reader.skip(operandsOf(kind, PREFIXED_OPERANDS));
        if (kind === PREFIXED.memoryCopy || kind === PREFIXED.memoryFill) insert(start, charge.bulk);
        break;
      }
      case OP.tableSet:
        if (reader.leb() === 0) throw new Error("the function table must not change");
        break;
      case OP.brTable:
        reader.skip(reader.leb() + 1);
        break;
      case OP.f32Const:
      case OP.f64Const:
        reader.at += op === OP.f32Const ? 4 : 8;
        break;
      default:
        reader.skip(operandsOf(op, OPERANDS));
    }
    if (op === OP.loop) insert(reader.at, charge.entry);
  }
  return sized(join(pieces, body.subarray(copied)));
}
