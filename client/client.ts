// A typed client for Stepwell's API, for browsers and Node. It needs only schema.ts, which is made from the OpenAPI file.
import type { FieldError, paths } from "./schema.ts";

export type Method = "get" | "post" | "put" | "delete";
/** The paths that take a method. */
export type Path<M extends Method> = { [P in keyof paths]: paths[P] extends Record<M, object> ? P : never }[keyof paths];

type Operation<M extends Method, P> = P extends keyof paths ? paths[P][M] : never;
type OrNothing<T> = [T] extends [never] ? unknown : T;
type Content<Response> = Response extends { content: infer Types } ? Types[keyof Types] : undefined;

/** A route's path and query parameters, in one object. */
export type Params<M extends Method, P> =
  Operation<M, P> extends { parameters: { path?: infer InPath; query?: infer InQuery } }
    ? OrNothing<NonNullable<InPath>> & OrNothing<NonNullable<InQuery>>
    : never;
/** What a route takes as its body, or undefined if it takes none. */
export type Body<M extends Method, P> = Operation<M, P> extends { requestBody: infer Request } ? Content<Request> : undefined;
/** What a route answers when it succeeds. */
export type Reply<M extends Method, P> =
  Operation<M, P> extends { responses: infer ByStatus } ? Content<ByStatus[keyof ByStatus & (200 | 201 | 202 | 204)]> : never;

/** One item of a route that is a list. */
export type Item<P> = Reply<"get", P> extends { items: (infer One)[] } ? One : never;
/** The paths that are lists. */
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

  /** Returns the first error about a field, or about any part of it. */
  errorAt(path: string): FieldError | undefined {
    const isWithin = (other: string) => other === path || other.startsWith(`${path}[`) || other.startsWith(`${path}.`);
    return this.errors.find((error) => isWithin(error.path));
  }

  /** Says in English what is wrong with a field, or with any part of it. */
  at(path: string): string | undefined {
    return this.errorAt(path)?.message;
  }
}

/** Resolves when it is time to try again, or throws to give up. tries counts those that have failed. */
export type Retry = (problem: Problem, tries: number) => Promise<void>;

const TRIES_MAX = 5;
const BACK_OFF_BASE_MS = 250;
const BACK_OFF_MAX_MS = 15_000;
/** By default, a server that asks for a longer wait than this is given up on. */
const RETRY_AFTER_MAX_MS = 30_000;
const PAGE_SIZE = 200;
/** Support and the tutor take up to 30 s to answer. */
const TIMEOUT_MS = 35_000;

/** Waits twice as long each time, with jitter, and never less than the server asked. */
export function backOffMs(problem: Problem, tries: number): number {
  const jitter = 1 + Math.random();
  const waitMs = Math.min(BACK_OFF_MAX_MS, BACK_OFF_BASE_MS * 2 ** tries * jitter);
  return Math.max(problem.retryAfterMs, waitMs);
}

const retryAFewTimes: Retry = async (problem, tries) => {
  if (tries >= TRIES_MAX || problem.retryAfterMs > RETRY_AFTER_MAX_MS) throw problem;
  await new Promise((resolve) => setTimeout(resolve, backOffMs(problem, tries)));
};

export interface Options {
  /** Where Stepwell is served; the page's own origin if left out. */
  url?: string;
  token?: string;
  /** Is asked after a lost connection, a 429 or a 5xx. By default there are five tries. */
  retry?: Retry;
  timeoutMs?: number;
  /** Lets a request outlive its page. A browser then takes a body of at most 64 KB. */
  keepalive?: boolean;
}

interface Outgoing {
  method: Method;
  path: string;
  body?: string | Blob;
  /** Returns the reply, or a Problem. */
  read: (response: Response) => Promise<unknown>;
}

const FILE = "/v1/courses/{course}/files/{name}";
const LIVE = "/v1/courses/{course}/learners/{learner}/live";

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
    const needsId = method === "post" && /\/(events|support|tutor)$/.test(path);
    const text = JSON.stringify(needsId ? withId(body as object | undefined) : body);
    return (await this.#exchange({ method, path: fillPath(path, params as object), body: text, read: readReply })) as Reply<M, P>;
  }

  /** Returns one of a course's own files. */
  async file(course: string, name: string): Promise<Blob> {
    // No file is a web page, so one that comes is from a network's sign-in portal.
    const isFile = (response: Response) => response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
    const read = (response: Response) => (isFile(response) ? response.blob() : readReply(response));
    return (await this.#exchange({ method: "get", path: fillPath(FILE, { course, name }), read })) as Blob;
  }

  /** Stores one of a course's own files. */
  async putFile(course: string, name: string, content: Blob): Promise<Reply<"put", typeof FILE>> {
    const path = fillPath(FILE, { course, name });
    return (await this.#exchange({ method: "put", path, body: content, read: readReply })) as Reply<"put", typeof FILE>;
  }

  /** Trades this client's token, as a link gave it, for one that belongs to this device alone. Keep that one in its place. */
  async beginSession(): Promise<string> {
    const { token } = await this.call("post", "/v1/sessions", {});
    return token;
  }

  /** Voids this client's token, and the link that it was traded for. Sessions on other devices go on. */
  async signOut(): Promise<void> {
    try {
      await this.call("delete", "/v1/sessions/current", {});
    } catch (error) {
      // A token that is void already needs no more, as when the reply to an earlier try was lost.
      const isVoid = error instanceof Problem && error.status === 401;
      if (!isVoid) throw error;
    }
  }

  /** Goes through every page of a list. */
  async *list<P extends ListPath>(path: P, params: Params<"get", P>): AsyncGenerator<Item<P>> {
    const get = this.call.bind(this) as (...args: unknown[]) => Promise<{ items: Item<P>[]; next: string | null }>;
    let next: string | null = null;
    do {
      const cursor: object = next ? { after: next } : {};
      const page = await get("get", path, { limit: PAGE_SIZE, ...(params as object), ...cursor });
      yield* page.items;
      next = page.next;
    } while (next !== null);
  }

  /** Opens a live socket that tells of each change to a learner, and opens it again whenever it is lost. */
  watch(params: { course: string; learner: string }, listener: Listener): Watch {
    const { url, token = "" } = this.#options;
    const origin = url || (globalThis as { origin?: string }).origin || "";
    return new Watch(origin.replace(/^http/, "ws").replace(/\/$/, "") + fillPath(LIVE, params), token, listener);
  }

  /** Makes a request, and makes it again for as long as the retry policy allows. */
  async #exchange(request: Outgoing): Promise<unknown> {
    const { retry = retryAFewTimes } = this.#options;
    for (let tries = 1; ; tries++) {
      const outcome = await this.#send(request);
      if (!(outcome instanceof Problem)) return outcome;
      if (!outcome.passing && outcome.status !== 429) throw outcome;
      await retry(outcome, tries);
    }
  }

  /** Makes one request. It returns a Problem in place of the reply if that fails. */
  async #send({ method, path, body, read }: Outgoing): Promise<unknown> {
    const { url = "", token, timeoutMs = TIMEOUT_MS, keepalive } = this.#options;
    const headers = new Headers({ "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" });
    if (token) headers.set("Authorization", `Bearer ${token}`);
    try {
      const response = await fetch(url.replace(/\/$/, "") + path, {
        method: method.toUpperCase(),
        headers,
        body,
        keepalive,
        signal: AbortSignal.timeout(timeoutMs),
      });
      return await read(response);
    } catch (cause) {
      return new Problem(0, { detail: `no answer came: ${cause}` });
    }
  }
}

export interface Listener {
  /** Is called on each connection, and on each change. */
  onRevision(revision: number): void;
  /** Is called when the socket is lost or cannot be opened. After a 401, a 403 or a 404 there is no other try. */
  onLost?(problem: Problem): void;
}

/** Networks drop a connection that is silent for a minute. */
const PING_EVERY_MS = 45_000;
const ANSWER_WAIT_MS = 15_000;
const RECONNECT_BASE_MS = 500;
const RECONNECT_MAX_MS = 120_000;
/** A socket's closing code is this plus the status that a request would have got. */
const CLOSE_CODE_BASE = 4000;
const FINAL_STATUSES = [401, 403, 404];

/** A live socket, which `Client.watch` opens. */
export class Watch {
  readonly #url: string;
  readonly #token: string;
  readonly #listener: Listener;
  #socket?: WebSocket;
  /** It waits for one thing at a time: an answer, the next ping or the next try. */
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #stopped = false;

  constructor(url: string, token: string, listener: Listener) {
    this.#url = url;
    this.#token = token;
    this.#listener = listener;
    this.#after(0, () => this.check());
  }

  /** Connects now if there is no socket, and otherwise pings it. Call it when the network may have changed. */
  check(): void {
    if (this.#stopped) return;
    this.#after(ANSWER_WAIT_MS, () => this.#lose(new Problem(0)));
    try {
      this.#socket ??= this.#connect();
      if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send("ping");
    } catch (cause) {
      // Some browsers throw where a policy forbids sockets.
      this.#lose(new Problem(0, { detail: `${cause}` }));
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#close();
  }

  #connect(): WebSocket {
    const socket = new WebSocket(this.#url);
    socket.onopen = () => socket.send(JSON.stringify({ token: this.#token }));
    socket.onmessage = ({ data }) => {
      this.#after(PING_EVERY_MS, () => this.check());
      // Only a socket that lasts counts as a success, or one that is closed at once would be opened again at once.
      if (data === "pong") this.#failures = 0;
      else this.#listener.onRevision(JSON.parse(data).revision);
    };
    socket.onclose = ({ code, reason }) => {
      this.#lose(code > CLOSE_CODE_BASE ? new Problem(code - CLOSE_CODE_BASE, { code: reason }) : new Problem(0));
    };
    // Node reports a failure to connect with no close.
    socket.onerror = () => this.#lose(new Problem(0));
    return socket;
  }

  #lose(problem: Problem): void {
    this.#close();
    this.#stopped = FINAL_STATUSES.includes(problem.status);
    const waitMs = Math.min(RECONNECT_MAX_MS, RECONNECT_BASE_MS * 2 ** this.#failures) * (1 + Math.random());
    this.#failures++;
    if (!this.#stopped) this.#after(waitMs, () => this.check());
    this.#listener.onLost?.(problem);
  }

  #close(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.onerror = null;
    socket.close();
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}

function withId(body: { id?: string | null } | undefined): object {
  return body?.id ? body : { ...body, id: crypto.randomUUID() };
}

async function readReply(response: Response): Promise<unknown> {
  const mediaType = response.headers.get("Content-Type") ?? "";
  const isJSON = response.status !== 204 && mediaType.includes("json");
  const reply = isJSON ? await response.json() : await response.text();
  if (!response.ok) return new Problem(response.status, isJSON ? (reply as object) : {}, retryAfterMs(response));
  // A page from a network's sign-in portal is no answer.
  if (mediaType.startsWith("text/html")) return new Problem(0);
  return reply === "" ? undefined : reply;
}

/** Retry-After holds either a number of seconds or a date. */
function retryAfterMs(response: Response): number {
  const header = response.headers.get("Retry-After") ?? "";
  if (/^\d+$/.test(header)) return Number(header) * 1000;
  const untilMs = Date.parse(header) - Date.now();
  return Number.isNaN(untilMs) ? 0 : Math.max(0, untilMs);
}

/** Puts each parameter in its place in the path, or else in the query. */
function fillPath(template: string, params: object): string {
  let path = template;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) continue;
    if (template.includes(`{${name}}`)) path = path.replace(`{${name}}`, () => encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return query.size > 0 ? `${path}?${query}` : path;
}
