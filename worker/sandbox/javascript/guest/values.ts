// The built-in values that are copied between the interpreters, and so behave in a test just as the language defines them.

/** A container may change, so a copy is kept in step with its original. */
export interface Container<T = never> {
  prototype: object;
  make(): object;
  contents(container: T): unknown[];
  refill(container: T, items: unknown[]): void;
}

function forPairs(items: unknown[], take: (key: unknown, value: unknown) => void): void {
  for (let i = 0; i < items.length; i += 2) take(items[i], items[i + 1]);
}

export const CONTAINERS: Record<string, Container> = {
  Array: {
    prototype: Array.prototype,
    make: () => [],
    contents: (array: unknown[]) => [...array],
    refill(array: unknown[], items) {
      array.length = 0;
      for (const item of items) array.push(item);
    },
  },
  Object: {
    prototype: Object.prototype,
    make: () => ({}),
    contents: (object: object) => Object.entries(object).flat(1),
    refill(object: object, items) {
      for (const key of Object.keys(object)) Reflect.deleteProperty(object, key);
      // An assignment to the key __proto__ would change the object's kind.
      const plain = { writable: true, enumerable: true, configurable: true };
      forPairs(items, (key, value) => Reflect.defineProperty(object, String(key), { ...plain, value }));
    },
  },
  Map: {
    prototype: Map.prototype,
    make: () => new Map(),
    contents: (map: Map<unknown, unknown>) => [...map].flat(1),
    refill(map: Map<unknown, unknown>, items) {
      map.clear();
      forPairs(items, (key, value) => map.set(key, value));
    },
  },
  Set: {
    prototype: Set.prototype,
    make: () => new Set(),
    contents: (set: Set<unknown>) => [...set],
    refill(set: Set<unknown>, items) {
      set.clear();
      for (const item of items) set.add(item);
    },
  },
  Date: {
    prototype: Date.prototype,
    make: () => new Date(0),
    contents: (date: Date) => [date.getTime()],
    refill: (date: Date, [time]) => void date.setTime(Number(time)),
  },
};

/** Returns the name of a value's kind of container, if it is one. An object with methods or getters is not mere data. */
export function containerOf(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) ?? Object.prototype;
  const kind = Object.keys(CONTAINERS).find((name) => CONTAINERS[name]?.prototype === prototype);
  if (kind !== "Object") return kind;
  const isData = (key: PropertyKey) => typeof key === "string" && "value" in (Object.getOwnPropertyDescriptor(value, key) ?? {});
  return Reflect.ownKeys(value).every(isData) && !Object.hasOwn(value, "constructor") ? kind : undefined;
}

const CLASSES = [
  Object,
  Array,
  Map,
  Set,
  Date,
  RegExp,
  Number,
  String,
  Boolean,
  Error,
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
];

/** Both interpreters know these by their places in the list. None gives a way to run code, as Function would. */
export const NATIVE: unknown[] = [
  undefined,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  Number.NEGATIVE_INFINITY,
  Symbol.iterator,
  Symbol.asyncIterator,
  Symbol.toPrimitive,
  Symbol.toStringTag,
  Function.prototype,
  ...CLASSES,
  ...CLASSES.map(({ prototype }) => prototype),
];
