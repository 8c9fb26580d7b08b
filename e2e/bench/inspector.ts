import { once } from "node:events";

/** A connection to the Worker's inspector, which takes one call at a time. */
export class Inspector {
  readonly #socket: WebSocket;
  #lastId = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  static async connect(url: string): Promise<Inspector> {
    const socket = new WebSocket(url);
    await once(socket, "open", { signal: AbortSignal.timeout(10_000) });
    return new Inspector(socket);
  }

  call<Result>(method: string, params?: object): Promise<Result> {
    this.#lastId++;
    const id = this.#lastId;
    return new Promise((resolve, reject) => {
      this.#socket.onclose = () => reject(new Error("the inspector hung up"));
      this.#socket.onmessage = ({ data }) => {
        const reply = JSON.parse(data);
        if (reply.id !== id) return;
        if (reply.error) {
          reject(new Error(`${method}: ${reply.error.message}`));
        } else {
          resolve(reply.result);
        }
      };
      this.#socket.send(JSON.stringify({ id, method, params }));
    });
  }

  close(): void {
    this.#socket.close();
  }
}
