// A typed client for Stepwell's API, for browsers and Node. It needs only schema.ts, which is made from the OpenAPI file.
import type { FieldError, paths } from "./schema.ts";

export type Method = "get" | "post" | "put" | "delete";
export type Path<M extends Method> = { [P in keyof paths]: paths[P] extends Record<M, object> ? P : never }[keyof paths];

type Operation<M extends Method, P> = P extends keyof paths ? paths[P][M] : never;
type OrNothing<T> = [T] extends [never] ? unknown : T;
type Content<Response> = Response extends { content: infer Types } ? Types[keyof Types] : undefined;

/** A route's path and query parameters, in one object. */
export type Params<M extends Method, P> =
  Operation<M, P> extends { parameters: { path?: infer InPath; query?: infer InQuery } }
    ? OrNothing<NonNullable<InPath>> & OrNothing<NonNullable<InQuery>>
    : never;
export type Body<M extends Method, P> = Operation<M, P> extends { requestBody: infer Request } ? Content<Request> : undefined;
export type Reply<M extends Method, P> =
  Operation<M, P> extends { responses: infer ByStatus } ? Content<ByStatus[keyof ByStatus & (200 | 201 | 202 | 204)]> : never;

export type Item<P> = Reply<"get", P> extends { items: (infer One)[] } ? One : never;
export type ListPath = { [P in Path<"get">]: [Item<P>] extends [never] ? never : P }[Path<"get">];

/** A refusal from the API. Its status is 0 if no answer came. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly errors: FieldError[];
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(status: number, body: { code?: string; detail?: string; errors?: FieldError[] } = {}, retryAfterMs = 0) {
    super(body.detail);
    this.status = status;
    this.code = body.code ?? "offline";
    this.errors = body.errors ?? [];
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the fault is the network's or the server's, so that the same request may yet succeed. */
  get passing(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  /** Returns what is wrong with a field, or with any part of it. */
  at(path: string): string | undefined {
    return this.errors.find(
      (error) => error.path === path || error.path.startsWith(`${path}[`) || error.path.startsWith(`${path}.`),
    )?.message;
  }
}

/** Resolves when it is time to try again, or throws to give up. tries counts those that have failed. */
export type Retry = (problem: Problem, tries: number) => Promise<void>;

const TRIES_MAX = 5;
const WAIT_MAX_MS = 30_000;
/** Support takes up to 30 s to answer. */
const TIMEOUT_MS = 35_000;

/** Waits twice as long each time, with jitter, and never less than the server asked. */
export function backOffMs(problem: Problem, tries: number): number {
  return Math.max(problem.retryAfterMs, Math.min(WAIT_MAX_MS / 2, 250 * 2 ** tries * (1 + Math.random())));
}

const aFewTimes: Retry = async (problem, tries) => {
  if (tries >= TRIES_MAX || problem.retryAfterMs > WAIT_MAX_MS) throw problem;
  await new Promise((resolve) => setTimeout(resolve, backOffMs(problem, tries)));
};

export interface Options {
  /** Where Stepwell is served; the page's own origin if left out. */
  url?: string;
  token?: string;
  /** Is asked after a lost connection, a 429 or a 5xx. By default there are five tries. */
  retry?: Retry;
  timeoutMs?: number;
}

export class Client {
  readonly #options: Options;

  constructor(options: Options = {}) {
    this.#options = options;
  }

  /** Every route is safe to repeat once an event or a question has an id, so one that has none is given one. */
  async call<M extends Method, P extends Path<M>>(
    method: M,
    path: P,
    params: Params<M, P>,
    ...[body]: Body<M, P> extends undefined ? [] : [Body<M, P>]
  ): Promise<Reply<M, P>> {
    const { url = "", retry = aFewTimes } = this.#options;
    const address = url.replace(/\/$/, "") + fill(path, params as object);
    const given = body as { id?: string | null } | undefined;
    const needsId = method === "post" && /\/(events|support)$/.test(path) && !given?.id;
    const text = JSON.stringify(needsId ? { ...given, id: crypto.randomUUID() } : given);
    for (let tries = 1; ; tries++) {
      const outcome = await this.#send(method, address, text);
      if (!(outcome instanceof Problem)) return outcome as Reply<M, P>;
      if (!outcome.passing && outcome.status !== 429) throw outcome;
      await retry(outcome, tries);
    }
  }

  /** Goes through every page of a list. */
  async *list<P extends ListPath>(path: P, params: Params<"get", P>): AsyncGenerator<Item<P>> {
    const get = this.call.bind(this) as (...args: unknown[]) => Promise<{ items: Item<P>[]; next: string | null }>;
    for (let after: string | null | undefined; after !== null; ) {
      const page = await get("get", path, { limit: 200, ...(params as object), ...(after && { after }) });
      yield* page.items;
      after = page.next;
    }
  }

  async #send(method: Method, address: string, body: string | undefined): Promise<unknown> {
    const { token, timeoutMs = TIMEOUT_MS } = this.#options;
    const headers = new Headers({ "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) });
    try {
      const response = await fetch(address, {
        method: method.toUpperCase(),
        headers,
        body,
        signal: AbortSignal.timeout(timeoutMs),
      });
      const isJSON = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
      const reply = isJSON ? await response.json() : (await response.text()) || undefined;
      if (!response.ok) return new Problem(response.status, isJSON ? (reply as object) : {}, retryAfterMs(response));
      // A page from a network's sign-in portal is no answer.
      return response.headers.get("Content-Type")?.startsWith("text/html") ? new Problem(0) : reply;
    } catch (cause) {
      return new Problem(0, { detail: `no answer came: ${cause}` });
    }
  }
}

function retryAfterMs(response: Response): number {
  const asked = response.headers.get("Retry-After") ?? "";
  return Math.max(0, (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0);
}

/** Puts each parameter in its place in the path, or else in the query. */
function fill(template: string, params: object): string {
  let path = template;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) continue;
    if (template.includes(`{${name}}`)) path = path.replace(`{${name}}`, () => encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return query.size > 0 ? `${path}?${query}` : path;
}
