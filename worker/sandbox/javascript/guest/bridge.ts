// Carries calls between the program's interpreter and its test's. Either may ask the other, even while it is being asked.
import type { Host } from "./host.ts";
import { Shared } from "./shared.ts";

// biome-ignore lint/suspicious/noExplicitAny: what the other interpreter sends may be anything, and Reflect checks it.
export type Request = (...values: any[]) => unknown;

/** The language gives every function these, and a stand-in uses its own interpreter's. */
const OF_FUNCTIONS: PropertyKey[] = ["call", "apply", "bind", Symbol.hasInstance];

/** What either side may ask for. A side may add to these, or guard them. */
export const REQUESTS: Record<string, Request> = {
  get: (owner, key) => Reflect.get(owner, key),
  set: (owner, key, value) => Reflect.set(owner, key, value),
  has: Reflect.has,
  remove: Reflect.deleteProperty,
  keys: (owner) => Object.keys(owner),
  prototype: Reflect.getPrototypeOf,
  apply: Reflect.apply,
  construct: (kind, values) => Reflect.construct(kind, values),
  await: (promise, resolve, reject) => void promise.then(resolve, reject),
};

export class Bridge {
  readonly #host: Host;
  readonly #requests: Record<string, Request>;
  readonly #shared: Shared;
  /** What is to be asked as soon as the message that is being read is whole. */
  #postponed: (() => void)[] = [];

  constructor(host: Host, firstId: number, requests: Record<string, Request>) {
    this.#host = host;
    this.#requests = requests;
    this.#shared = new Shared(firstId, { standIn: (kind) => this.#standIn(kind), lend });
  }

  ask(request: string, ...values: unknown[]): unknown {
    const [threw, result] = this.#read(this.#host("exchange", this.#shared.write([request, ...values])));
    if (threw) throw result;
    return result;
  }

  answer(message: string): string {
    try {
      const [name, ...values] = this.#read(message);
      const request = typeof name === "string" && Object.hasOwn(this.#requests, name) ? this.#requests[name] : undefined;
      return this.#shared.write([false, request?.(...values)]);
    } catch (thrown) {
      return this.#shared.write([true, thrown]);
    }
  }

  #read(message: string): unknown[] {
    const body = this.#shared.read(message);
    for (const ask of this.#postponed.splice(0)) ask();
    return body;
  }

  #standIn(kind: string): object {
    if (kind === "promise") {
      const { promise, resolve, reject } = Promise.withResolvers();
      this.#postponed.push(() => this.ask("await", promise, resolve, reject));
      return promise;
    }
    const keys = () => this.ask("keys", proxy) as string[];
    const isLocal = (key: PropertyKey) => kind === "function" && OF_FUNCTIONS.includes(key);
    // A bound function can be called and constructed, and has no fixed property that a proxy would have to agree with.
    const proxy: object = new Proxy(kind === "function" ? class {}.bind(undefined) : {}, {
      get: (target, key) => (isLocal(key) ? Reflect.get(target, key) : this.ask("get", proxy, key)),
      set: (_, key, value) => Boolean(this.ask("set", proxy, key, value)),
      has: (_, key) => Boolean(this.ask("has", proxy, key)),
      deleteProperty: (_, key) => Boolean(this.ask("remove", proxy, key)),
      ownKeys: keys,
      getOwnPropertyDescriptor: (_, key) =>
        keys().includes(key as string)
          ? { value: Reflect.get(proxy, key), writable: true, enumerable: true, configurable: true }
          : undefined,
      getPrototypeOf: () => this.ask("prototype", proxy) as object | null,
      apply: (_, self, values) => this.ask("apply", proxy, self, values),
      construct: (_, values, derived) => {
        if (derived !== proxy) throw new TypeError("a test cannot derive a class from one of the program's");
        return this.ask("construct", proxy, values) as object;
      },
    });
    return proxy;
  }
}

function lend(value: object): string {
  // A function that is called on nothing has this as its receiver, and might hand it on.
  if (value === globalThis) throw new TypeError("the global object cannot be passed between a program and its test");
  if (value instanceof Promise) return "promise";
  return typeof value === "function" ? "function" : "object";
}
