import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { checkWebhook } from "./openapi.js";

/** A loopback server whose replies each test sets up under a key of its own. */
export class Mock {
  #scripts = new Map();

  /** find picks the key that a request belongs to. */
  static async start(find = (keys, request) => keys.find((key) => request.url.split("?")[0] === key)) {
    const mock = new Mock();
    mock.server = createServer(async (incoming, response) => {
      const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, text: await text(incoming) };
      if (request.headers["webhook-id"]) checkWebhook(JSON.parse(request.text));
      const script = mock.#scripts.get(find([...mock.#scripts.keys()], request));
      script?.requests.push(request);
      const next = script ? script.replies[Math.min(script.requests.length, script.replies.length) - 1] : { status: 404 };
      const { status = 200, headers = {}, body = "", hang } = typeof next === "function" ? await next(request) : next;
      if (!hang) response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
    }).listen(0, "127.0.0.1");
    await once(mock.server, "listening");
    mock.url = `http://127.0.0.1:${mock.server.address().port}`;
    return mock;
  }

  /** Gives the replies in turn, the last one for ever, and returns the list that requests are added to. */
  on(key, ...replies) {
    const requests = [];
    this.#scripts.set(key, { replies, requests });
    return requests;
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}

/** An LLM whose key is any text in the request, such as the learner's answer. */
export const startLLM = () => Mock.start((keys, request) => keys.find((key) => request.text.includes(key)));

const asText = (content) => (typeof content === "string" ? content : JSON.stringify(content));

export const openai = (content, finish_reason = "stop", more = {}) => ({
  body: {
    choices: [{ finish_reason, message: { content: asText(content), ...more } }],
    usage: { prompt_tokens: 100, completion_tokens: 20 },
  },
});

export const gemini = (content, finishReason = "STOP") => ({
  body: {
    candidates: [
      { finishReason, content: { parts: [{ text: asText(content) }, { text: '{"item1": "a thought"}', thought: true }] } },
    ],
    usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 15, thoughtsTokenCount: 5 },
  },
});

export const mark = (quote, changes = {}) => ({
  item1: { quote, score: 1, confidence: 0.9, misconception: "none", feedback: "", ...changes },
});
