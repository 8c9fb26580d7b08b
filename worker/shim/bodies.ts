// A body crosses to Go in one piece, so each is read with a bound on its size.

/** Returns a request's or a response's body, or null once it passes bytesMax. */
export async function readBody(message: Request | Response, bytesMax: number): Promise<Uint8Array | null> {
  // A request cannot pass the length that it states. A response can, when it is compressed.
  if (message instanceof Request && Number(message.headers.get("Content-Length") ?? Infinity) <= bytesMax) {
    const bytes = await message.bytes();
    return bytes.length <= bytesMax ? bytes : null;
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of message.body ?? []) {
    size += chunk.length;
    if (size > bytesMax) return null;
    chunks.push(chunk);
  }
  return join(chunks);
}

export function join(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Returns the headers as `name:value`, each with a line end before it. */
export function headerLines(headers: Headers): string {
  let lines = "";
  for (const [name, value] of headers) lines += `\n${name}:${value}`;
  return lines;
}
