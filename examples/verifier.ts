// An outside verifier: it checks that every picture on a page has alternative text.
// Run it with `node examples/verifier.ts [PORT]`; docs/projects.md describes the protocol.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

interface VerifyRequest {
  deliverable: { content: string };
}

interface Verdict {
  score: number;
  quote?: string;
  comment?: string;
}

function verify({ deliverable }: VerifyRequest): Verdict {
  const pictures = deliverable.content.match(/<img\b[^<>]*>/gi) ?? [];
  const bare = pictures.filter((tag) => !/\salt\s*=/i.test(tag));
  if (pictures.length === 0) return { score: 0, comment: "The page has no picture yet." };
  if (bare.length === 0) return { score: 1, quote: pictures[0] };
  return { score: 1 - bare.length / pictures.length, quote: bare[0], comment: "A picture has no alt attribute." };
}

const server = createServer(async (request, response) => {
  try {
    response.end(JSON.stringify(verify((await json(request)) as VerifyRequest)));
  } catch {
    response.writeHead(400).end();
  }
}).listen(Number(process.argv[2] ?? 8790), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
