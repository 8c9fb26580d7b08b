// The thread in which Go reads one file. The Makefile puts Go's runtime and the readers beside the pages.
import type { Reading } from "./run.ts";

const RUNTIME = "/readers/wasm_exec.js";

/** Go's runtime defines this class. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

async function read(reading: Reading): Promise<void> {
  Object.assign(globalThis, { [`${reading.reader}Reading`]: reading });
  await import(/* @vite-ignore */ RUNTIME);
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch(`/readers/${reading.reader}.wasm`), go.importObject);
  await go.run(instance);
}

self.onmessage = async ({ data: reading }: MessageEvent<Reading>) => {
  try {
    await read(reading);
  } finally {
    self.postMessage(reading.preview);
  }
};
