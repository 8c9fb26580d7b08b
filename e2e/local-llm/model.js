import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { eventually } from "../support/client.js";
import { freePort } from "../support/port.ts";

/**
 * Serves a real model with llama.cpp, behind a relay that prints each reply and remembers it.
 * A model on a CPU may take longer than a learner is kept waiting, and the same request is then answered at once the next time.
 */
export class LocalModel {
  /** @type {Map<string, Promise<string>>} */
  #replies = new Map();
  #port = 0;
  #stops = [];
  url = "";

  async start() {
    this.#port = await freePort();
    // The cap on output stops a small model that rambles; Stepwell sees a reply that was cut off.
    const limits = ["--ctx-size", 4096, "--parallel", 1, "--n-predict", 400];
    const args = ["--model", process.env.MODEL, "--host", "127.0.0.1", "--port", this.#port, "--seed", 1, ...limits];
    const llama = spawn(process.env.LLAMA_SERVER, args, { stdio: "ignore" });
    this.#stops.push(() => llama.kill());
    await eventually("llama.cpp", async () => (await fetch(`http://127.0.0.1:${this.#port}/health`).catch(() => ({}))).ok);

    const relay = createServer(async (incoming, response) => {
      const body = await text(incoming);
      if (!this.#replies.has(body)) this.#replies.set(body, this.#ask(body));
      response.end(await this.#replies.get(body));
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    this.#stops.push(() => relay.close().closeAllConnections());
    this.url = `http://127.0.0.1:${relay.address().port}/v1`;
  }

  stop() {
    for (const stop of this.#stops) stop();
  }

  /** Plays a scene again and again, until the model has had time for every call that it makes, and returns the last result. */
  async rehearse(scene) {
    for (;;) {
      const known = this.#replies.size;
      const result = await scene();
      await Promise.all(this.#replies.values());
      if (this.#replies.size === known) return result;
    }
  }

  /** This does not use fetch, which gives up on a reply after five minutes. */
  async #ask(body) {
    const startedAt = Date.now();
    const call = request({ host: "127.0.0.1", port: this.#port, path: "/v1/chat/completions", method: "POST" });
    const [response] = await once(call.end(body), "response");
    const reply = await text(response);
    const { usage, choices } = JSON.parse(reply);
    const prompt = JSON.parse(body).response_format.json_schema.name;
    const cost = `${usage?.prompt_tokens} + ${usage?.completion_tokens} tokens, ${Math.round((Date.now() - startedAt) / 1000)} s`;
    console.log(`  The model (${prompt}, ${cost}): ${(choices?.[0].message.content ?? reply).replace(/\s+/g, " ")}`);
    return reply;
  }
}
