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
  const withoutAlt = pictures.filter((tag) => !/\salt\s*=/i.test(tag));
  if (pictures.length === 0) return { score: 0, comment: "The page has no picture yet." };
  if (withoutAlt.length === 0) return { score: 1, quote: pictures[0] };
  return { score: 1 - withoutAlt.length / pictures.length, quote: withoutAlt[0], comment: "A picture has no alt attribute." };
}

const server = createServer(async (request, response) => {
  try {
    const body = (await json(request)) as VerifyRequest;
    response.end(JSON.stringify(verify(body)));
  } catch {
    response.writeHead(400).end();
  }
});

server.listen(Number(process.argv[2] ?? 8790), "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`http://127.0.0.1:${port}`);
});
