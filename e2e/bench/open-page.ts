// The requests that the learner's page adds to a learner's own events, as web/src/learner/queries.ts makes them.
import { once } from "node:events";
import type { Learner, Target } from "./target.ts";

/** Each of a quiz's five answers is saved, and the events of the month hold two of those saves already. */
export const MORE_SAVES_PER_QUIZ = 3;

interface Receipt {
  quietRevisions?: number[];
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

  /** Sends a save or a quiz, and then does all that the page does about it. */
  async send(event: object): Promise<void> {
    const { evaluation } = await this.#sendAndCatchUp(event);
    if (evaluation) await this.#showResult(evaluation.id);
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

  /** Sends an event, and reads again unless the receipt says that there is nothing new. */
  async #sendAndCatchUp(event: object): Promise<Receipt & { wasQuiet: boolean }> {
    const receipt = await this.#target.send<Receipt>(this.#learner, event);
    const { quietRevisions = [] } = receipt;
    const wasQuiet = quietRevisions[0] === this.#revision + 1;
    if (wasQuiet) this.#revision += quietRevisions.length;
    else await this.#readAgain();
    return { ...receipt, wasQuiet };
  }

  /** Shows the result of a hand-in, and goes on to the next task. */
  async #showResult(evaluationId: string): Promise<void> {
    // The result is read at once, and again when the learner's new revision is known.
    await this.#get(`/evaluations/${evaluationId}`);
    await this.#get(`/evaluations/${evaluationId}`);
    const viewed = { type: "FEEDBACK_VIEWED", data: { evaluationId } };
    const { wasQuiet } = await this.#sendAndCatchUp(viewed);
    if (!wasQuiet) await this.#get(`/evaluations/${evaluationId}`);
    // The next task's screen reads the path afresh.
    await this.#get("/course");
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
