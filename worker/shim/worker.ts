// The Worker's entry points. They hold no product logic: each passes straight to Go.
import { headerLines, readBody } from "./bodies.ts";
import { callGo } from "./instance.ts";
import { logFailure } from "./log.ts";
import { joinParts } from "./parts.ts";
import { acceptSocket, SOCKET_HEADER } from "./relay.ts";

export { Learner } from "./learner.ts";

async function respond(request: Request, env: Env, url = request.url): Promise<Response> {
  // A body can be read only once, so it is kept in case the call is replayed.
  let read: Promise<Uint8Array | null> | undefined;
  const body = (bytesMax: number) => {
    read ??= readBody(request, bytesMax);
    return read;
  };
  const head = `http\n${request.method}\n${url}${headerLines(request.headers)}`;
  const [status, headers, bytes] = await callGo<[number, string, Uint8Array]>(env, { body }, head);
  const response = new Response(bytes.length > 0 ? bytes : null, { status });
  // Go gives each header as two lines: its name and then its value.
  const lines = headers.split("\n");
  for (let i = 0; i + 1 < lines.length; i += 2) {
    response.headers.append(lines[i] as string, lines[i + 1] as string);
  }
  return response;
}

/** Returns the problem that Go would have sent, had it lived. */
function crashResponse(): Response {
  const problem = {
    type: "about:blank",
    title: "Internal Server Error",
    status: 500,
    code: "internal",
    detail: "the service crashed on this request",
  };
  return Response.json(problem, { status: 500, headers: { "Content-Type": "application/problem+json" } });
}

export default {
  async fetch(request, env) {
    try {
      const first = await respond(request, env);
      if (first.headers.has(SOCKET_HEADER)) {
        return acceptSocket(env, (headers) => respond(new Request(request.url, { headers }), env));
      }
      return joinParts(first, (query) => respond(request, env, new URL(query, request.url).href));
    } catch (error) {
      logFailure(error);
      return crashResponse();
    }
  },

  async scheduled(_controller, env) {
    await callGo(env, {}, "cron");
  },
} satisfies ExportedHandler<Env>;
