// The live sockets of a learner's object. They hibernate with it, so all that is known of one is in its attachment.
import { logFailure } from "./log.ts";
import { type Pass, PING, PONG, type Refusal, refuse } from "./sockets.ts";

/** One more socket of a role closes the oldest, which is the likeliest to be dead. */
const SOCKETS_PER_ROLE_MAX = 16;

const CROWDED_OUT: Refusal = { status: 429, code: "too_many_sockets" };
const FAILED: Refusal = { status: 500, code: "internal" };

interface Watcher {
  /** The message that asks Go what to tell the socket. */
  watch: string;
  told: string;
  openedAt: number;
}

export class Watchers {
  readonly #ctx: DurableObjectState;
  readonly #request: (message: string) => Promise<string>;
  #announcing = false;
  /** Asking for the sockets after each write takes time, which an object that has had none is spared. */
  #mayHaveSockets: boolean;

  constructor(ctx: DurableObjectState, request: (message: string) => Promise<string>) {
    this.#ctx = ctx;
    this.#request = request;
    this.#mayHaveSockets = ctx.getWebSockets().length > 0;
  }

  /** Answers the Worker's handshake. A token that is void gets no socket, so it takes no other's place. */
  async accept({ role, watch }: Pass): Promise<Response> {
    const { refusal, news } = await this.#ask(watch);
    if (refusal) return Response.json(refusal, { status: refusal.status });

    const newestFirst = this.#open(role).sort((a, b) => watcherOf(b).openedAt - watcherOf(a).openedAt);
    for (const old of newestFirst.slice(SOCKETS_PER_ROLE_MAX - 1)) refuse(old, CROWDED_OUT);

    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.#ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#ctx.acceptWebSocket(ours, [role]);
    this.#mayHaveSockets = true;
    tell(ours, { watch, told: "", openedAt: Date.now() }, news);
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /** Has the sockets told of a write, and of all others that are made before Go yields. */
  noteWrite(): void {
    if (this.#announcing || !this.#mayHaveSockets) return;
    this.#announcing = true;
    // Go is in the middle of the call that writes, and cannot be entered until that yields.
    queueMicrotask(() => {
      this.#announcing = false;
      for (const socket of this.#open()) this.#ctx.waitUntil(this.#announce(socket).catch(logFailure));
    });
  }

  /** The platform holds a message back until the writes before it are durable. */
  async #announce(socket: WebSocket): Promise<void> {
    const { refusal, news } = await this.#ask(watcherOf(socket).watch);
    if (refusal) refuse(socket, refusal);
    else if (socket.readyState === WebSocket.OPEN) tell(socket, watcherOf(socket), news);
  }

  async #ask(watch: string): Promise<{ refusal?: Refusal; news: string }> {
    try {
      // A reply is a line of JSON and then its body, as worker/wire frames it.
      const [head = "", news = ""] = (await this.#request(watch)).split("\n");
      const { status, code } = JSON.parse(head) as Refusal;
      return { refusal: code ? { status, code } : undefined, news };
    } catch (error) {
      logFailure(error);
      return { refusal: FAILED, news: "" };
    }
  }

  #open(role?: string): WebSocket[] {
    return this.#ctx.getWebSockets(role).filter((socket) => socket.readyState === WebSocket.OPEN);
  }
}

function watcherOf(socket: WebSocket): Watcher {
  return socket.deserializeAttachment();
}

function tell(socket: WebSocket, watcher: Watcher, news: string): void {
  if (news === watcher.told) return;
  socket.serializeAttachment({ ...watcher, told: news });
  socket.send(news);
}
