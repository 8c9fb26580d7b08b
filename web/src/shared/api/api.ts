import {
  type Body,
  Client,
  type Listener,
  type ListPath,
  type Method,
  Problem,
  type Reply,
  type Watch,
} from "../../../../client/client.ts";
import type { EventReply, Event as LearnerEvent, SupportReply, TutorReply, TutorRequest } from "../../../../client/schema.ts";
import type { Session } from "../session/session.ts";
import { Drafts } from "./drafts.ts";
import { handInOf, Outbox, type Write } from "./outbox.ts";
import { COURSE_PATH, type CourseItem, type CourseListPath, type CourseParams, type CoursePath, type FullPath } from "./paths.ts";
import { giveUp, keepTrying } from "./retry.ts";

export type Connection = "fine" | "resending" | "dead-link" | "wrong-link";

/** The server's answer to a write. */
export interface Answer {
  write: Write;
  problem?: Problem;
  reply?: unknown;
}

/** Returns the revisions that a write made, if it changed nothing that the page would have to read. */
export function quietRevisionsOf(reply: unknown): number[] {
  return (reply as EventReply | undefined)?.quietRevisions ?? [];
}

interface WriteOptions extends Pick<Write, "draft" | "questions"> {
  /** Whom the event is about, if not the sender. */
  learner?: string;
}

interface WithLearner {
  learner?: string;
}

/**
 * The API of one course, as one person calls it.
 * It fires "sending" for each event or question and "write" with its Answer, and "connection" when that property changes.
 */
export class Api extends EventTarget {
  readonly session: Session;
  readonly drafts: Drafts;
  /** The revisions that this page's own events made, and that the server says bring it nothing new. */
  readonly quietRevisions = new Set<number>();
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
    this.#tryOnce = new Client({ token: session.token, retry: giveUp });
    this.#keepTrying = new Client({ token: session.token, retry: keepTrying(() => this.#setConnection("resending")) });
    this.drafts = new Drafts(this);
  }

  get connection(): Connection {
    return this.#connection;
  }

  get isSignedIn(): boolean {
    return this.#connection === "fine" || this.#connection === "resending";
  }

  /** The writes that await their answers. */
  get unsent(): Write[] {
    return this.#outbox.list();
  }

  get hasUnsent(): boolean {
    return this.unsent.length > 0 || this.drafts.hasUnsaved;
  }

  /** Reports whether an event about a task awaits its answer. */
  isSending(taskId: string): boolean {
    return this.unsent.some(({ path, body }) => path.endsWith("/events") && (body as LearnerEvent).taskId === taskId);
  }

  /** Reports whether a task's hand-in awaits its answer. */
  isHandingIn(taskId: string): boolean {
    return this.unsent.some((write) => handInOf(write)?.taskId === taskId);
  }

  /** Follows the changes to the signed-in learner over a live socket. */
  watch(listener: Listener): Watch {
    return this.#tryOnce.watch({ course: this.session.course, learner: this.session.subject }, listener);
  }

  /** Sends an event once, past the outbox. If the page is out of sight, the request outlives it. */
  async post(event: LearnerEvent): Promise<EventReply> {
    const client = new Client({ token: this.session.token, retry: giveUp, keepalive: document.hidden });
    const reply = await this.#request<EventReply>(client, "post", "/learners/{learner}/events", {}, event);
    this.#noteQuietRevisions(reply);
    return reply;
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
    return this.#request(this.#tryOnce, "get", path, params);
  }

  /** Reads a list to its end. */
  async getAll<P extends CourseListPath>(path: P, params?: CourseParams<"get", P>): Promise<CourseItem<P>[]> {
    const list = this.#tryOnce.list((COURSE_PATH + path) as ListPath, this.#withSession(path, params));
    const items: unknown[] = [];
    try {
      for await (const item of list) items.push(item);
    } catch (error) {
      this.#noticeBadLink("get", error);
      throw error;
    }
    return items as CourseItem<P>[];
  }

  /** Sends an event, and keeps at it through a lost connection or a reload. */
  send(event: LearnerEvent, options: WriteOptions = {}): Promise<EventReply> {
    return this.#write("events", event, options);
  }

  /** Asks support a question, with the same care as send. */
  ask(text: string, options: WriteOptions): Promise<SupportReply> {
    return this.#write("support", { text }, options);
  }

  /** Takes a turn in a dialogue with the tutor, with the same care as send. */
  talk(turn: TutorRequest, options: WriteOptions): Promise<TutorReply> {
    return this.#write("tutor", turn, options);
  }

  /** Sends what an earlier visit could not. Whoever cares about a refusal listens for it. */
  async sendUnsent(): Promise<void> {
    for (const write of this.#outbox.list()) {
      await this.#deliver(write, this.#keepTrying).catch(() => {});
    }
    await this.drafts.saveAll().catch(() => {});
  }

  /** Tries once to send all that is unsent, and throws at the first write that fails. */
  async sendUnsentOnce(): Promise<void> {
    for (const write of this.#outbox.list()) {
      await this.#deliver(write, this.#tryOnce);
    }
    await this.drafts.saveAll();
  }

  #write<Result>(route: string, body: object, { learner = this.session.subject, ...kept }: WriteOptions): Promise<Result> {
    const path = `/learners/${encodeURIComponent(learner)}/${route}`;
    const write = { path, ...kept, body: { id: crypto.randomUUID(), ...body } };
    this.#outbox.add(write);
    this.dispatchEvent(new Event("sending"));
    return this.#deliver(write, this.#keepTrying);
  }

  async #deliver<Result>(write: Write, client: Client): Promise<Result> {
    try {
      const result = await this.#request<Result>(client, "post", write.path, {}, write.body);
      this.#noteQuietRevisions(result);
      this.#settle({ write, reply: result });
      return result;
    } catch (problem) {
      // A write that met a dead session stays, and is sent once its sender has signed in again.
      if (problem instanceof Problem && !problem.passing && problem.status !== 401) this.#settle({ write, problem });
      throw problem;
    }
  }

  #noteQuietRevisions(reply: unknown): void {
    for (const revision of quietRevisionsOf(reply)) this.quietRevisions.add(revision);
  }

  #settle(answer: Answer): void {
    this.#outbox.remove(answer.write);
    if (!answer.problem) this.#outbox.clearDraftOf(answer.write);
    this.#setConnection("fine");
    this.dispatchEvent(new CustomEvent("write", { detail: answer }));
  }

  /** The public methods have checked the types, so this one need not. */
  async #request<Result>(client: Client, method: Method, path: string, params?: WithLearner, body?: unknown): Promise<Result> {
    const call = client.call.bind(client) as (...args: unknown[]) => Promise<Result>;
    try {
      return await call(method, COURSE_PATH + path, this.#withSession(path, params), body);
    } catch (error) {
      this.#noticeBadLink(method, error);
      throw error;
    }
  }

  /** The client would put a learner that the path has no place for in the query, so it is left undefined there. */
  #withSession(path: string, params?: WithLearner): { course: string; learner: string } {
    const learner = path.includes("{learner}") ? (params?.learner ?? this.session.subject) : undefined;
    return { ...params, course: this.session.course, learner: learner as string };
  }

  /** A page reads only what its role may, so a read is forbidden only if the link is for another course or person. */
  #noticeBadLink(method: Method, error: unknown): void {
    if (!(error instanceof Problem)) return;
    if (error.status === 401) this.#setConnection("dead-link");
    if (error.status === 403 && method === "get") this.#setConnection("wrong-link");
  }

  /** A bad link is final, since only a new link brings a new token. */
  #setConnection(connection: Connection): void {
    if (!this.isSignedIn) return;
    this.#connection = connection;
    this.dispatchEvent(new Event("connection"));
  }
}
