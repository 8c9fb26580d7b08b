// Stand-ins for what Stepwell calls: websites, services, webhook receivers and LLMs.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { checkWebhook } from "./openapi.js";

/**
 * A loopback server whose replies each test sets up for requests of its own. Anything else gets a 404.
 *
 * A reply is `{status, headers, body}`, or `{hang: true}` for none at all, or a function that makes one from the request.
 */
export class Mock {
  #scripts = [];
  #server = createServer((incoming, response) => this.#serve(incoming, response));

  static start() {
    return new Mock().listen();
  }

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  /**
   * Gives the replies in turn to the requests that match, and the last one for ever. If a request matches several scripts,
   * the newest answers. Returns the list that the requests are added to.
   */
  when(matches, ...replies) {
    const requests = [];
    this.#scripts.push({ matches, replies, requests });
    return requests;
  }

  /** Is `when` for the requests to a path. */
  on(path, ...replies) {
    return this.when((request) => request.url.split("?")[0] === path, ...replies);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(incoming, response) {
    const request = { method: incoming.method, url: incoming.url, headers: incoming.headers };
    try {
      request.text = await text(incoming);
    } catch {
      // The sender was stopped halfway.
      return;
    }
    if (request.headers["webhook-id"]) checkWebhook(JSON.parse(request.text));
    const { status = 200, headers = {}, body = "", hang = false } = await this.#replyTo(request);
    if (!hang) response.writeHead(status, headers).end(asText(body));
  }

  #replyTo(request) {
    const script = this.#scripts.findLast(({ matches }) => matches(request));
    if (!script) return { status: 404 };
    const reply = script.replies[script.requests.length] ?? script.replies.at(-1);
    script.requests.push(request);
    return typeof reply === "function" ? reply(request) : reply;
  }
}

class MockLLM extends Mock {
  /** Every call to an LLM has the same path, so a test knows its own by words that no other test uses, such as a learner's answer. */
  on(words, ...replies) {
    return this.when((request) => request.text.includes(words), ...replies);
  }
}

export function startLLM() {
  return new MockLLM().listen();
}

function asText(content) {
  return typeof content === "string" ? content : JSON.stringify(content);
}

/** A reply that is a web page. */
export function html(body) {
  return { headers: { "Content-Type": "text/html" }, body };
}

/** A reply in OpenAI's format. */
export function openai(content, finishReason = "stop", moreOfTheMessage = {}) {
  const message = { content: asText(content), ...moreOfTheMessage };
  return {
    body: {
      choices: [{ finish_reason: finishReason, message }],
      usage: { prompt_tokens: 100, completion_tokens: 20 },
    },
  };
}

/** A reply in Gemini's format, with a thought that must not be taken for the answer. */
export function gemini(content, finishReason = "STOP") {
  const parts = [{ text: asText(content) }, { text: '{"item1": "a thought"}', thought: true }];
  return {
    body: {
      candidates: [{ finishReason, content: { parts } }],
      usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 15, thoughtsTokenCount: 5 },
    },
  };
}

/** What an LLM says to give one item full marks, unless changes say otherwise. */
export function mark(quote, changes = {}) {
  return { item1: { quote, score: 1, confidence: 0.9, misconception: "none", feedback: "", ...changes } };
}
