// The part of Node's assert that tests use.
import { show } from "./show.ts";

export class AssertionError extends Error {
  override name = "AssertionError";
  got?: string;
  expected?: string;
}

type Equality = (a: unknown, b: unknown) => boolean;

// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means.
const loosely: Equality = (a, b) => a == b || Object.is(a, b);

function deeply(equal: Equality): Equality {
  const alike: Equality = (a, b) => {
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return equal(a, b);
    if (a === b) return true;
    if (equal === Object.is ? Object.getPrototypeOf(a) !== Object.getPrototypeOf(b) : Array.isArray(a) !== Array.isArray(b))
      return false;
    if (a instanceof Date || a instanceof RegExp || a instanceof Error) return show(a) === show(b);
    if (a instanceof Set || a instanceof Map) return (b instanceof Set || b instanceof Map) && haveSameItems([...a], [...b]);
    const keys = Object.keys(a);
    const hasAlike = (key: string) => Object.hasOwn(b, key) && alike(Reflect.get(a, key), Reflect.get(b, key));
    return keys.length === Object.keys(b).length && keys.every(hasAlike);
  };
  const haveSameItems = (these: unknown[], those: unknown[]) => {
    const take = (item: unknown) => {
      const at = those.findIndex((other) => alike(item, other));
      return at >= 0 && those.splice(at, 1);
    };
    return these.length === those.length && these.every(take);
  };
  return alike;
}

function ok(value: unknown, message?: string): void {
  if (!value) throw new AssertionError(message ?? "the assertion is false");
}

const demand = (equal: Equality) => (got: unknown, expected: unknown, message?: string) => {
  if (equal(got, expected)) return;
  const shown = { got: show(got), expected: show(expected) };
  throw Object.assign(new AssertionError(message ?? `${shown.got} is not ${shown.expected}`), shown);
};

const forbid = (equal: Equality) => (got: unknown, other: unknown, message?: string) =>
  ok(!equal(got, other), message ?? `both are ${show(got)}`);

/** What is wanted of an error is a class, a pattern for its text, or an object with some of its properties. */
function checkThrown(thrown: unknown, wanted: unknown): void {
  if (wanted instanceof RegExp) {
    ok(wanted.test(String(thrown)), `${thrown} does not match ${wanted}`);
  } else if (typeof wanted === "function") {
    ok(wanted.prototype ? thrown instanceof wanted : wanted(thrown), `${thrown} is not what was wanted`);
  } else if (typeof wanted === "object" && wanted !== null) {
    for (const [key, value] of Object.entries(wanted)) {
      const got = Reflect.get(Object(thrown), key);
      if (value instanceof RegExp) checkThrown(got, value);
      else demand(deeply(Object.is))(got, value);
    }
  }
}

function throws(run: () => unknown, wanted?: unknown): void {
  try {
    run();
  } catch (thrown) {
    checkThrown(thrown, wanted);
    return;
  }
  ok(false, "nothing was thrown");
}

function assertWith(equal: Equality) {
  return Object.assign((value: unknown, message?: string) => ok(value, message), {
    AssertionError,
    ok,
    throws,
    fail: (message?: string) => ok(false, message ?? "failed"),
    match: (text: string, pattern: RegExp) => checkThrown(text, pattern),
    doesNotThrow: (run: () => unknown) => void run(),
    rejects: (work: Promise<unknown> | (() => Promise<unknown>), wanted?: unknown) =>
      (typeof work === "function" ? work() : work).then(
        () => ok(false, "nothing was rejected"),
        (thrown) => checkThrown(thrown, wanted),
      ),
    equal: demand(equal),
    notEqual: forbid(equal),
    deepEqual: demand(deeply(equal)),
    notDeepEqual: forbid(deeply(equal)),
    strictEqual: demand(Object.is),
    notStrictEqual: forbid(Object.is),
    deepStrictEqual: demand(deeply(Object.is)),
    notDeepStrictEqual: forbid(deeply(Object.is)),
  });
}

export const assert = Object.assign(assertWith(loosely), { strict: assertWith(Object.is) });
