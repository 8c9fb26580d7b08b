import { type Session, storageKey } from "./session.ts";
import { load, save } from "./storage.ts";
import type { Evaluation, Page } from "./types.ts";

/** A refusal from the API. Its status is 0 if no answer came. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly errors: { path: string; message: string }[];

  constructor(status: number, body: { code?: string; detail?: string; errors?: Problem["errors"] } = {}) {
    super(body.detail);
    this.status = status;
    this.code = body.code ?? "offline";
    this.errors = body.errors ?? [];
  }

  get passing(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  at(path: string): string | undefined {
    return this.errors.find(
      (error) => error.path === path || error.path.startsWith(`${path}[`) || error.path.startsWith(`${path}.`),
    )?.message;
  }
}

export interface LearnerEvent {
  type: string;
  taskId?: string;
  attempt?: number;
  courseVersion?: number;
  data?: object;
}

export interface EventReply {
  evaluation?: Evaluation;
  hint?: string;
}

interface Parcel {
  path: string;
  body: { id: string };
}

const TIMEOUT_MS = 35_000;
const RETRY_MAX_MS = 15_000;

/** One person's way into one course. It fires "change" when it has written something or its connection changes. */
export class Api extends EventTarget {
  readonly session: Session;
  connection: "fine" | "resending" | "signed-out" = "fine";

  constructor(session: Session) {
    super();
    this.session = session;
  }

  learnerPath(learner = this.session.subject): string {
    return `/learners/${encodeURIComponent(learner)}`;
  }

  /** path continues /v1/courses/{course}. */
  async call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    let status = 0;
    let reply: object | undefined;
    try {
      const response = await fetch(`/v1/courses/${encodeURIComponent(this.session.course)}${path}`, {
        method,
        headers: { Authorization: `Bearer ${this.session.token}`, "Content-Type": "application/json" },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      reply = response.status === 204 ? {} : await response.json();
      status = response.status;
    } catch {}
    if (status === 401) this.#report("signed-out");
    if (status === 0 || status >= 300) throw new Problem(status, reply);
    return reply as Reply;
  }

  get<Reply>(path: string): Promise<Reply> {
    return this.call("GET", path);
  }

  async all<Item>(path: string): Promise<Item[]> {
    const items: Item[] = [];
    for (let after: string | null = ""; after !== null; ) {
      const page: Page<Item> = await this.get(`${path}?limit=200&after=${after}`);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  send(event: LearnerEvent, learner?: string): Promise<EventReply> {
    return this.post(`${this.learnerPath(learner)}/events`, event);
  }

  /** Gives a body its id once, and keeps it until the server has answered, across reloads too. */
  post<Reply>(path: string, body: object): Promise<Reply> {
    const parcel = { path, body: { id: crypto.randomUUID(), ...body } };
    this.#unsent = [...this.#unsent, parcel];
    return this.#deliver(parcel);
  }

  /** Sends what an earlier visit could not. A refusal is dropped: the draft behind it is still there. */
  async resume(): Promise<void> {
    for (const parcel of this.#unsent) await this.#deliver(parcel).catch(() => {});
  }

  get #unsent(): Parcel[] {
    return load(storageKey(this.session, "unsent")) ?? [];
  }

  set #unsent(parcels: Parcel[]) {
    save(storageKey(this.session, "unsent"), parcels);
  }

  async #deliver<Reply>(parcel: Parcel): Promise<Reply> {
    try {
      for (let wait = 1000; ; wait = Math.min(2 * wait, RETRY_MAX_MS)) {
        try {
          return await this.call("POST", parcel.path, parcel.body);
        } catch (error) {
          if (!(error as Problem).passing) throw error;
          if (this.connection === "fine") this.#report("resending");
          await backOnlineOr(wait);
        }
      }
    } finally {
      this.#unsent = this.#unsent.filter((other) => other.body.id !== parcel.body.id);
      if (this.connection !== "signed-out") this.#report("fine");
    }
  }

  #report(connection: Api["connection"]): void {
    if (connection === "signed-out" && this.connection === connection) return;
    this.connection = connection;
    this.dispatchEvent(new Event("change"));
  }
}

function backOnlineOr(ms: number): Promise<void> {
  return new Promise((resolve) => {
    addEventListener("online", () => resolve(), { once: true });
    setTimeout(resolve, ms);
  });
}
