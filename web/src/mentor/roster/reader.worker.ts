// The thread in which Go reads one roster. The Makefile puts the two files below beside the pages.
import type { RosterReading } from "./reader.ts";

const RUNTIME = "/readers/wasm_exec.js";
const READER = "/readers/roster.wasm";

/** Go's runtime defines this class. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

async function read(reading: RosterReading): Promise<void> {
  Object.assign(globalThis, { rosterReading: reading });
  await import(/* @vite-ignore */ RUNTIME);
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch(READER), go.importObject);
  await go.run(instance);
}

self.onmessage = async ({ data: reading }: MessageEvent<RosterReading>) => {
  try {
    await read(reading);
  } finally {
    self.postMessage(reading.preview);
  }
};
