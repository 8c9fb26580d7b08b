// Go cannot stream, so it gives a long file in parts. worker/api/reply.go is the other side.

const REST = "Stepwell-Rest";

/** Returns a response whose body goes on with every later part, each asked for once the last has been read. */
export function joinParts(first: Response, ask: (query: string) => Promise<Response>): Response {
  let rest = first.headers.get(REST);
  if (rest === null) return first;
  const headers = new Headers(first.headers);
  headers.delete(REST);
  const bytesOf = async (part: Response) => new Uint8Array(await part.arrayBuffer());
  const body = new ReadableStream<Uint8Array>({
    start: async (stream) => stream.enqueue(await bytesOf(first)),
    async pull(stream) {
      if (rest === null) return stream.close();
      const part = await ask(rest);
      // Breaking the connection is the only way left to say that the file is not whole.
      if (!part.ok) throw new Error(`a later part was answered with ${part.status}`);
      rest = part.headers.get(REST);
      stream.enqueue(await bytesOf(part));
    },
  });
  return new Response(body, { status: first.status, headers });
}
