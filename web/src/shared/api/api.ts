import { type Body, backOffMs, Client, type ListPath, type Method, Problem, type Reply } from "../../../../client/client.ts";
import type { EventReply, Event as LearnerEvent, SupportReply } from "../../../../client/schema.ts";
import type { Session } from "../session/session.ts";
import { Outbox, type Write } from "./outbox.ts";
import { COURSE_PATH, type CourseItem, type CourseListPath, type CourseParams, type CoursePath, type FullPath } from "./paths.ts";

export type Connection = "fine" | "resending" | "signed-out";

interface WithLearner {
  learner?: string;
}

/**
 * The API of one course, as one person calls it.
 * It fires "write" when the server has answered an event or a question, and "connection" when that property changes.
 */
export class Api extends EventTarget {
  readonly session: Session;
  #connection: Connection = "fine";
  readonly #outbox: Outbox;
  /** This client never repeats a request, since a read that fails is shown with a button to try again. */
  readonly #tryOnce: Client;
  /** This client repeats a request for as long as the network or the server is at fault. */
  readonly #keepTrying: Client;

  constructor(session: Session) {
    super();
    this.session = session;
    this.#outbox = new Outbox(session);
    this.#tryOnce = new Client({ token: session.token, retry: (problem) => Promise.reject(problem) });
    this.#keepTrying = new Client({ token: session.token, retry: (problem, tries) => this.#waitToResend(problem, tries) });
  }

  get connection(): Connection {
    return this.#connection;
  }

  /** Makes one request, and does not repeat it. */
  call<M extends Method, P extends CoursePath<M>>(
    method: M,
    path: P,
    params?: CourseParams<M, P>,
    body?: Body<M, FullPath<P>>,
  ): Promise<Reply<M, FullPath<P>>> {
    return this.#request(this.#tryOnce, method, path, params, body);
  }

  get<P extends CoursePath<"get">>(path: P, params?: CourseParams<"get", P>): Promise<Reply<"get", FullPath<P>>> {
    return this.call("get", path, params);
  }

  /** Reads a list to its end. */
  async getAll<P extends CourseListPath>(path: P, params?: CourseParams<"get", P>): Promise<CourseItem<P>[]> {
    const list = this.#tryOnce.list((COURSE_PATH + path) as ListPath, this.#withSession(path, params));
    const items: unknown[] = [];
    try {
      for await (const item of list) items.push(item);
    } catch (error) {
      this.#noticeSignOut(error);
      throw error;
    }
    return items as CourseItem<P>[];
  }

  /** Sends an event, and keeps at it through a lost connection or a reload. */
  send(event: LearnerEvent, learner = this.session.subject): Promise<EventReply> {
    return this.#write(`/learners/${encodeURIComponent(learner)}/events`, event);
  }

  /** Asks support a question, with the same care as send. */
  ask(text: string): Promise<SupportReply> {
    return this.#write(`/learners/${encodeURIComponent(this.session.subject)}/support`, { text });
  }

  /** Sends what an earlier visit could not. A refusal is dropped, since the draft behind it is still there. */
  async sendUnsent(): Promise<void> {
    for (const write of this.#outbox.list()) {
      await this.#deliver(write).catch(() => {});
    }
  }

  #write<Result>(path: string, body: object): Promise<Result> {
    const write = { path, body: { id: crypto.randomUUID(), ...body } };
    this.#outbox.add(write);
    return this.#deliver(write);
  }

  async #deliver<Result>(write: Write): Promise<Result> {
    try {
      return await this.#request(this.#keepTrying, "post", write.path, {}, write.body);
    } finally {
      this.#outbox.remove(write);
      this.#setConnection("fine");
      this.dispatchEvent(new Event("write"));
    }
  }

  /** A refusal for sending too fast is not waited out: the person is told, and decides when to try again. */
  async #waitToResend(problem: Problem, tries: number): Promise<void> {
    if (!problem.passing) throw problem;
    this.#setConnection("resending");
    await onlineOrAfter(backOffMs(problem, tries));
  }

  /** The public methods have checked the types, so this one need not. */
  async #request<Result>(client: Client, method: Method, path: string, params?: WithLearner, body?: unknown): Promise<Result> {
    const call = client.call.bind(client) as (...args: unknown[]) => Promise<Result>;
    try {
      return await call(method, COURSE_PATH + path, this.#withSession(path, params), body);
    } catch (error) {
      this.#noticeSignOut(error);
      throw error;
    }
  }

  /** The client would put a learner that the path has no place for in the query, so it is left undefined there. */
  #withSession(path: string, params?: WithLearner): { course: string; learner: string } {
    const learner = path.includes("{learner}") ? (params?.learner ?? this.session.subject) : undefined;
    return { ...params, course: this.session.course, learner: learner as string };
  }

  #noticeSignOut(error: unknown): void {
    if (error instanceof Problem && error.status === 401) this.#setConnection("signed-out");
  }

  /** Being signed out is final, since only a new link brings a new token. */
  #setConnection(connection: Connection): void {
    if (this.#connection === "signed-out") return;
    this.#connection = connection;
    this.dispatchEvent(new Event("connection"));
  }
}

function onlineOrAfter(ms: number): Promise<void> {
  return new Promise((resolve) => {
    addEventListener("online", () => resolve(), { once: true });
    setTimeout(resolve, ms);
  });
}
