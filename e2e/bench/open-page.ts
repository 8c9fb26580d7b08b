// The requests that the learner's page adds to a learner's own events, as web/src/learner/queries.ts makes them.
import { once } from "node:events";
import type { Learner, Target } from "./target.ts";

/** Each of a quiz's five answers is saved, and the events of the month hold two of those saves already. */
export const MORE_SAVES_PER_QUIZ = 3;

interface Receipt {
  revision?: number;
  evaluation?: { id: string };
}

export class OpenPage {
  readonly #target: Target;
  readonly #learner: Learner;
  #socket!: WebSocket;
  #revision = 0;
  #lastMessage = "";

  constructor(target: Target, learner: Learner) {
    this.#target = target;
    this.#learner = learner;
  }

  async open(): Promise<void> {
    this.#socket = new WebSocket(`${this.#target.url.replace("http", "ws")}${this.#learner.path}/live`);
    await once(this.#socket, "open");
    this.#socket.send(JSON.stringify({ token: this.#learner.token }));
    await once(this.#socket, "message");
    this.#lastMessage = "";
    await this.#get("/course");
    await this.#readAgain();
  }

  /** Sends an event, and then does all that the page does about it. */
  async send(event: object): Promise<void> {
    const { revision, evaluation } = await this.#target.send<Receipt>(this.#learner, event);
    const isOnlyOwnDraft = revision === this.#revision + 1;
    if (isOnlyOwnDraft) this.#revision++;
    else await this.#readAgain();
    if (!evaluation) return;
    await this.#get(`/evaluations/${evaluation.id}`);
    await this.send({ type: "FEEDBACK_VIEWED", data: { evaluationId: evaluation.id } });
    await this.#get(`/evaluations/${evaluation.id}`);
  }

  /** This is all that an idle page does. */
  async ping(): Promise<void> {
    this.#socket.send("ping");
    for (let data: unknown; data !== "pong"; ) [{ data }] = await once(this.#socket, "message");
  }

  async close(): Promise<void> {
    this.#socket.close();
    await once(this.#socket, "close");
  }

  /** Reads the learner, their new messages and their path. */
  async #readAgain(): Promise<void> {
    this.#revision = (await this.#get<{ revision: number }>("")).revision;
    for (let after: string | null = ""; after !== null; ) {
      const query: string = `limit=200&since=${this.#lastMessage}&after=${after}`;
      const { items, next } = await this.#get<{ items: { id: string }[]; next: string | null }>(`/messages?${query}`);
      this.#lastMessage = items.at(-1)?.id ?? this.#lastMessage;
      after = next;
    }
    await this.#get("/course");
  }

  #get<Reply>(suffix: string): Promise<Reply> {
    return this.#target.call(this.#learner.token, "GET", this.#learner.path + suffix);
  }
}
