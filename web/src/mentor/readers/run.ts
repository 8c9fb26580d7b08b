// Reads a file with one of the command line's own readers, which is built as Wasm and loaded on demand.

/** What the page sends to the reader's thread, and what that thread shares with Go. */
export interface Reading {
  reader: "roster" | "bank";
  content: Uint8Array;
  request: string;
  preview?: string;
}

/** It is rejected only if the reader cannot be loaded or run. */
export async function runReader<Preview>(reader: Reading["reader"], content: Uint8Array, request: object): Promise<Preview> {
  const reading: Reading = { reader, content, request: JSON.stringify(request) };
  // A thread of its own keeps the page alive during a long file, and its memory goes with it.
  const thread = new Worker(new URL("./run.worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`the ${reader} reader could not be run`));
      thread.onmessage = ({ data }: MessageEvent<string | undefined>) => (data ? resolve(JSON.parse(data)) : fail());
      thread.onerror = fail;
      thread.postMessage(reading);
    });
  } finally {
    thread.terminate();
  }
}
