// Local workerd enforces no limit on memory, so the tests do.
import assert from "node:assert/strict";

const MB = 2 ** 20;

/** An isolate has 128 MB, which Wasm shares with JavaScript. */
const PEAK_MB_MAX = 90;

/** Fails if a server's Wasm instances have ever had too much memory together. Returns their peak in MB. */
export async function checkPeak(admin) {
  const { peakBytes } = await admin.ok("GET", "/v1/diagnostics");
  const megabytes = Math.ceil(peakBytes / MB);
  assert.ok(megabytes <= PEAK_MB_MAX, `Wasm memory peaked at ${megabytes} MB, and must stay within ${PEAK_MB_MAX}`);
  return megabytes;
}
