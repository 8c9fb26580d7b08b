// The objects that both interpreters know, and the messages that keep them in step.
import { CONTAINERS, type Container, containerOf, NATIVE } from "./values.ts";

// These are taken now, since a program may replace them.
const { parse, stringify } = JSON;

type Encoded = null | boolean | number | string | [tag: string, ...parts: (string | number)[]];

/** Its parts are read in this order. */
interface Message {
  /** The objects that cross for the first time, each with its kind. */
  fresh: [id: number, kind: string][];
  /** The containers that are new or have changed. */
  filled: [id: number, items: Encoded[]][];
  body: Encoded[];
  /** The containers that the sender no longer has. */
  dropped: number[];
}

/** A container is forgotten once nothing uses it, or each call of a long test would look through the arrays of all the calls before. */
interface Tracked {
  kind: Container;
  reference: WeakRef<object>;
  /** This holds it while the interpreter runs, which may change it and then let go of it. The change must still be told. */
  held?: object;
  /** What the other interpreter believes it to hold. */
  known?: unknown[];
}

/** How what is not copied is dealt with. */
export interface Remotes {
  /** Returns the stand-in for an object of the other interpreter's. */
  standIn(kind: string): object;
  /** Is told of an object of this interpreter's that crosses for the first time, and returns its kind. */
  lend(value: object): string;
}

export class Shared {
  /** One interpreter gives the odd ids, and the other the even ones. */
  #nextId: number;
  readonly #remotes: Remotes;
  readonly #ids = new WeakMap<object, number>();
  readonly #objects = new Map<number, object>();
  readonly #containers = new Map<number, Tracked>();

  constructor(firstId: number, remotes: Remotes) {
    this.#nextId = firstId;
    this.#remotes = remotes;
  }

  write(body: unknown[]): string {
    const message: Message = { fresh: [], filled: [], body: [], dropped: [] };
    message.body = body.map((value) => this.#encode(value, message));
    // A Map's loop also visits what is added to it meanwhile.
    for (const [id, tracked] of this.#containers) {
      const items = tracked.kind.contents(tracked.held as never);
      if (items.length !== tracked.known?.length || items.some((item, i) => !Object.is(item, tracked.known?.[i]))) {
        tracked.known = items;
        message.filled.push([id, items.map((item) => this.#encode(item, message))]);
      }
    }
    // QuickJS counts references, so a container that nothing else holds is gone as soon as it is let go.
    for (const [id, tracked] of this.#containers) {
      tracked.held = undefined;
      tracked.held = tracked.reference.deref();
      if (!tracked.held) {
        this.#containers.delete(id);
        message.dropped.push(id);
      }
    }
    return stringify(message);
  }

  read(text: string): unknown[] {
    const message: Message = parse(text);
    for (const [id, kind] of message.fresh) this.#add(id, CONTAINERS[kind]?.make() ?? this.#remotes.standIn(kind), kind);
    for (const [id, encoded] of message.filled) {
      const tracked = this.#containers.get(id);
      if (!tracked) continue;
      tracked.known = encoded.map((item) => this.#decode(item));
      tracked.kind.refill(tracked.held as never, tracked.known);
    }
    const body = message.body.map((value) => this.#decode(value));
    for (const id of message.dropped) this.#drop(id);
    return body;
  }

  #encode(value: unknown, message: Message): Encoded {
    if (Object.is(value, -0)) return ["-0"];
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (typeof value === "bigint") return ["bigint", String(value)];
    if (NATIVE.includes(value)) return ["native", NATIVE.findIndex((each) => Object.is(each, value))];
    if (typeof value === "symbol") return ["symbol", value.description ?? ""];
    const object = value as object;
    let id = this.#ids.get(object);
    if (id === undefined && object instanceof RegExp) return ["regexp", object.source, object.flags];
    if (id === undefined) {
      id = this.#nextId;
      this.#nextId += 2;
      const kind = containerOf(object) ?? this.#remotes.lend(object);
      this.#add(id, object, kind);
      message.fresh.push([id, kind]);
    }
    return ["shared", id];
  }

  #decode(encoded: Encoded): unknown {
    if (!Array.isArray(encoded)) return encoded;
    const [tag, first = "", second] = encoded;
    switch (tag) {
      case "-0":
        return -0;
      case "bigint":
        return BigInt(first);
      case "native":
        return NATIVE[Number(first)];
      case "symbol":
        return Symbol.for(String(first));
      case "regexp":
        return new RegExp(String(first), String(second));
      default:
        return this.#objects.get(Number(first)) ?? this.#containers.get(Number(first))?.held;
    }
  }

  #add(id: number, object: object, kindName: string): void {
    const kind = CONTAINERS[kindName];
    this.#ids.set(object, id);
    if (kind) this.#containers.set(id, { kind, reference: new WeakRef(object), held: object });
    else this.#objects.set(id, object);
  }

  #drop(id: number): void {
    const container = this.#containers.get(id)?.held;
    if (container) this.#ids.delete(container);
    this.#containers.delete(id);
  }
}
