// The two sides of the bridge. The program's refuses its test nothing. The test's lets the program use what it is handed, and no more.
import { Bridge, REQUESTS, type Request } from "./bridge.ts";
import type { Host } from "./host.ts";
import { NATIVE } from "./values.ts";

const IDENTIFIER = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const DECLARATION = /^(?:let|var)\s+([\p{ID_Start}$_][\p{ID_Continue}$]*)/gmu;

// biome-ignore lint/security/noGlobalEval: a top-level let, const or class can be reached in no other way.
const evaluate: (source: string) => unknown = globalThis.eval;

export function programSide(host: Host, source: string): Bridge {
  const builtIn = new Set(Object.getOwnPropertyNames(globalThis));
  const isDefined = (name: string) => {
    try {
      // This also refuses the words of the language, which cannot be names.
      evaluate(`"use strict"; ({ ${name} })`);
      return !builtIn.has(name);
    } catch {
      return false;
    }
  };
  return new Bridge(host, 1, {
    ...REQUESTS,
    names: () => [...new Set(source.match(IDENTIFIER))].filter(isDefined),
    global: (name) => evaluate(name),
    assign: (name, value) => (evaluate(`(value$) => { ${name} = value$ }`) as Request)(value),
    listen: (log) => Object.assign(console, { log }),
  });
}

export function testSide(host: Host, reference: string): Bridge {
  const bridge = new Bridge(host, 2, {
    ...REQUESTS,
    get: (owner, key) => (isLent(owner, key) ? Reflect.get(owner, key) : undefined),
    set: (owner, key, value) => isLent(owner, key) && Reflect.set(owner, key, value),
    remove: (owner, key) => isLent(owner, key) && Reflect.deleteProperty(owner, key),
    apply: (callee, self, values) => Reflect.apply(refuseNative(callee), self, values),
    construct: (kind, values) => Reflect.construct(refuseNative(kind), values),
    await: (promise, resolve, reject) => void Promise.prototype.then.call(promise, resolve, reject),
  });
  // The program learns of an assignment only to a variable that the reference has too, since any other might hold what is expected.
  const variables = Array.from(reference.matchAll(DECLARATION), ([, name]) => name);
  for (const name of bridge.ask("names") as string[]) {
    if (name in globalThis) continue;
    const keep = (value: unknown) => Object.defineProperty(globalThis, name, { value, writable: true });
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => bridge.ask("global", name),
      set: (value) => (variables.includes(name) ? bridge.ask("assign", name, value) : keep(value)),
    });
  }
  // A test may replace console.log to hear what the program prints.
  let { log } = console;
  Object.defineProperty(console, "log", {
    get: () => log,
    set(replacement) {
      log = replacement;
      bridge.ask("listen", replacement);
    },
  });
  return bridge;
}

/** Refuses what leads to the test's source or to Function, by which a program could run code beside the test. */
function isLent(owner: object, key: PropertyKey): boolean {
  if (NATIVE.includes(owner) || typeof key === "object" || typeof key === "function") return false;
  if (typeof owner === "function") return key === "name" || key === "length";
  return key !== "stack" && (key === "toString" || !(key in Object.prototype));
}

function refuseNative<T>(callee: T): T {
  if (NATIVE.includes(callee)) throw new TypeError("the program has its own");
  return callee;
}
