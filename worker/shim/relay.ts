// A client's live socket ends here, in the Worker, which is not billed for waiting. It is joined to the learner's object
// only once Go has passed its token. worker/api/live.go is the other side.
import { learnersIn } from "./jurisdiction.ts";
import { logFailure } from "./log.ts";
import { CLOSE_CODE_BASE, PASS_HEADER, type Pass, PING, type Refusal, refuse } from "./sockets.ts";

export const SOCKET_HEADER = "Stepwell-Socket";

const TOKEN_WAIT_MS = 10_000;
/** This leaves room around the longest token. */
const GREETING_LENGTH_MAX = 10_000;
const PING_GAP_MS_MIN = 1000;

const NO_TOKEN: Refusal = { status: 401, code: "token_missing" };
/** A slow network may be the cause, so the client is to try again. */
const TOO_LATE: Refusal = { status: 408, code: "token_missing" };
const UNAVAILABLE: Refusal = { status: 503, code: "agent_unavailable" };

/** Has Go answer a request for the socket's address that has these headers. */
type Ask = (headers: Record<string, string>) => Promise<Response>;

/** Returns the response that completes a handshake. */
export function acceptSocket(env: Env, ask: Ask): Response {
  const { 0: theirs, 1: ours } = new WebSocketPair();
  new Relay(ours, env, ask).start();
  return new Response(null, { status: 101, webSocket: theirs });
}

class Relay {
  readonly #client: WebSocket;
  readonly #env: Env;
  readonly #ask: Ask;
  #object?: WebSocket;
  #greeted = false;
  #ended = false;
  #pingedAt = 0;
  /** It waits for the token at first, and later for the next check of that. */
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(client: WebSocket, env: Env, ask: Ask) {
    this.#client = client;
    this.#env = env;
    this.#ask = ask;
  }

  start(): void {
    this.#client.accept();
    this.#client.addEventListener("message", ({ data }) => this.#hear(data));
    this.#client.addEventListener("close", () => this.#end(UNAVAILABLE));
    this.#client.addEventListener("error", () => this.#end(UNAVAILABLE));
    this.#timer = setTimeout(() => this.#end(TOO_LATE), TOKEN_WAIT_MS);
  }

  /** Nothing but a ping is passed on, so a client cannot wake the object. */
  #hear(message: unknown): void {
    if (this.#ended) return;
    if (!this.#greeted) {
      this.#greeted = true;
      clearTimeout(this.#timer);
      this.#admit(tokenIn(message));
    } else if (message === PING && Date.now() - this.#pingedAt >= PING_GAP_MS_MIN) {
      this.#pingedAt = Date.now();
      this.#object?.send(PING);
    }
  }

  /** Has a token checked, joins the object if that is not done yet, and books the next check. */
  async #admit(token: string | undefined): Promise<void> {
    if (token === undefined) return this.#end(NO_TOKEN);
    try {
      const reply = await this.#ask({ Authorization: `Bearer ${token}`, [SOCKET_HEADER]: "token" });
      if (!reply.ok) return this.#end(await reply.json());
      const pass = await reply.json<Pass>();
      if (!this.#object) await this.#join(pass);
      if (!this.#ended) this.#timer = setTimeout(() => this.#admit(token), pass.checkInMs);
    } catch (error) {
      logFailure(error);
      this.#end(UNAVAILABLE);
    }
  }

  async #join(pass: Pass): Promise<void> {
    const headers = { Upgrade: "websocket", [PASS_HEADER]: encodeURIComponent(JSON.stringify(pass)) };
    const reply = await learnersIn(this.#env).getByName(pass.learner).fetch("https://learner/", { headers });
    const object = reply.webSocket;
    if (!object) return this.#end(await reply.json());
    this.#object = object;
    object.accept();
    // The client may have left meanwhile.
    if (this.#ended) return this.#end(UNAVAILABLE);
    object.addEventListener("message", ({ data }) => {
      if (!this.#ended) this.#client.send(data);
    });
    object.addEventListener("close", ({ code, reason }) => {
      this.#end(code > CLOSE_CODE_BASE ? { status: code - CLOSE_CODE_BASE, code: reason } : UNAVAILABLE);
    });
    object.addEventListener("error", () => this.#end(UNAVAILABLE));
  }

  /** Closes whichever ends are still open. */
  #end(why: Refusal): void {
    this.#ended = true;
    clearTimeout(this.#timer);
    refuse(this.#client, why);
    if (this.#object) refuse(this.#object, why);
  }
}

/** Returns the token of a first message, if it has one that a header can carry. */
function tokenIn(message: unknown): string | undefined {
  if (typeof message !== "string" || message.length > GREETING_LENGTH_MAX) return undefined;
  try {
    const { token } = JSON.parse(message);
    return typeof token === "string" && /^[ -~]+$/.test(token) ? token : undefined;
  } catch {
    return undefined;
  }
}
