import {
  type Body,
  backOffMs,
  Client,
  type Item,
  type ListPath,
  type Method,
  type Params,
  type Path,
  Problem,
  type Reply,
} from "../../../client/client.ts";
import type { EventReply, Event as LearnerEvent, SupportReply } from "../../../client/schema.ts";
import { type Session, storageKey } from "./session.ts";
import { load, save } from "./storage.ts";

export { type LearnerEvent, Problem };

const COURSE = "/v1/courses/{course}";

type Full<P extends string> = `${typeof COURSE}${P}`;
/** The paths that continue the course's own. */
type Within<All> = All extends Full<infer P> ? P : never;
export type CourseList = Within<ListPath>;
export type ItemOf<P extends string> = Item<Full<P>>;
/** The course is the session's, and so is the learner unless another is named. */
export type Given<M extends Method, P extends string> = Omit<Params<M, Full<P>>, "course" | "learner"> & { learner?: string };

/** Its path has the learner filled in. */
interface Parcel {
  path: string;
  body: { id: string };
}

/** One person's way into one course. It fires "change" when it has written something or its connection changes. */
export class Api extends EventTarget {
  readonly session: Session;
  connection: "fine" | "resending" | "signed-out" = "fine";
  /** A read that fails is shown with a button to try again. */
  readonly #once: Client;
  readonly #persistent: Client;

  constructor(session: Session) {
    super();
    this.session = session;
    this.#once = new Client({ token: session.token, retry: (problem) => Promise.reject(problem) });
    this.#persistent = new Client({
      token: session.token,
      retry: async (problem, tries) => {
        if (!problem.passing) throw problem;
        if (this.connection === "fine") this.#report("resending");
        await backOnlineOr(backOffMs(problem, tries));
      },
    });
  }

  call<M extends Method, P extends Within<Path<M>>>(
    method: M,
    path: P,
    params?: Given<M, P>,
    body?: Body<M, Full<P>>,
  ): Promise<Reply<M, Full<P>>> {
    return this.#through(this.#once, method, path, params, body);
  }

  get<P extends Within<Path<"get">>>(path: P, params?: Given<"get", P>): Promise<Reply<"get", Full<P>>> {
    return this.call("get", path, params);
  }

  async all<P extends CourseList>(path: P, params?: Given<"get", P>): Promise<ItemOf<P>[]> {
    const items: unknown[] = [];
    try {
      for await (const item of this.#once.list((COURSE + path) as ListPath, this.#params(path, params))) items.push(item);
    } catch (problem) {
      this.#fail(problem);
    }
    return items as ItemOf<P>[];
  }

  send(event: LearnerEvent, learner = this.session.subject): Promise<EventReply> {
    return this.#post(`/learners/${encodeURIComponent(learner)}/events`, event);
  }

  ask(text: string): Promise<SupportReply> {
    return this.#post(`/learners/${encodeURIComponent(this.session.subject)}/support`, { text });
  }

  /** Sends what an earlier visit could not. A refusal is dropped: the draft behind it is still there. */
  async resume(): Promise<void> {
    for (const parcel of this.#unsent) await this.#deliver(parcel).catch(() => {});
  }

  #params(path: string, given?: { learner?: string }): { course: string; learner: string } {
    const learner = path.includes("{learner}") ? (given?.learner ?? this.session.subject) : undefined;
    return { ...given, course: this.session.course, learner: learner as string };
  }

  /** The public methods have checked the types. */
  #through<Result>(client: Client, method: Method, path: string, params?: { learner?: string }, body?: unknown): Promise<Result> {
    const call = client.call.bind(client) as (...args: unknown[]) => Promise<Result>;
    return call(method, COURSE + path, this.#params(path, params), body).catch((problem) => this.#fail(problem));
  }

  #fail(problem: unknown): never {
    if (problem instanceof Problem && problem.status === 401) this.#report("signed-out");
    throw problem;
  }

  /** Gives a body its id once, and keeps it until the server has answered, across reloads too. */
  #post<Result>(path: string, body: object): Promise<Result> {
    const parcel = { path, body: { id: crypto.randomUUID(), ...body } };
    this.#unsent = [...this.#unsent, parcel];
    return this.#deliver(parcel);
  }

  get #unsent(): Parcel[] {
    return load(storageKey(this.session, "unsent")) ?? [];
  }

  set #unsent(parcels: Parcel[]) {
    save(storageKey(this.session, "unsent"), parcels);
  }

  async #deliver<Result>(parcel: Parcel): Promise<Result> {
    try {
      return await this.#through(this.#persistent, "post", parcel.path, {}, parcel.body);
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
