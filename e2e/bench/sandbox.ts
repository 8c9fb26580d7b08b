// The CPU that the sandbox takes for a warm run of one test, and the memory that its isolate holds.
import assert from "node:assert/strict";
import type { Miniflare } from "miniflare";
import { SANDBOX_NAME, startSandbox } from "../../tools/sandbox.ts";
import { PAGE_BYTES, PAGES } from "../../worker/sandbox/pages.ts";
import { freePort } from "../support/port.ts";
import { Inspector } from "./inspector.ts";
import { atMost, median, scaled, spread } from "./measure.ts";
import { cpuMsOf, ownWorkerds } from "./workerd.ts";

const CPU_MS_MAX = 50;
const MEMORY_MB_MAX = 100;
const WARM_UP = 10;

/** Each is an ordinary exercise with an assertion, so that both of a test's interpreters start. */
const JOBS = [
  {
    language: "python",
    code: "import re\nfrom collections import Counter\ndef commonest(text):\n    return Counter(re.findall(r'\\w+', text)).most_common(1)[0][0]",
    tests: [{ code: "assert commonest('to be or not to go') == 'to'" }],
  },
  {
    language: "javascript",
    code: "const longest = (text) => text.match(/\\w+/g).toSorted((a, b) => b.length - a.length)[0]",
    tests: [{ code: "assert.equal(longest('to be or not to go'), 'not')" }],
  },
];

/** These press on the memory from inside and from outside the interpreters. */
const HOGS = [
  { language: "python", code: "a = []\nwhile True: a.append([0] * 1000)", tests: [{}] },
  { language: "javascript", code: "for (;;) console.log('x'.repeat(999))", tests: [{}] },
];

async function outcomeOf(worker: Miniflare, job: object): Promise<string | undefined> {
  const body = JSON.stringify([{ ...job, seed: 1, now: 0 }]);
  const response = await worker.dispatchFetch("https://sandbox.invalid/", { method: "POST", body });
  const results = (await response.json()) as { outcome: string }[][];
  return results[0]?.[0]?.outcome;
}

/** The inspector counts the heap and the buffers. It leaves out the Wasm memories, whose size is fixed. */
async function megabytesHeld(inspector: Inspector): Promise<number> {
  const heap = await inspector.call<{ usedSize: number; backingStorageSize: number }>("Runtime.getHeapUsage");
  return (heap.usedSize + heap.backingStorageSize + (PAGES.program + PAGES.test) * PAGE_BYTES) / 1e6;
}

export async function sandbox(): Promise<void> {
  const others = ownWorkerds();
  const worker = await startSandbox({ inspectorPort: await freePort() });
  try {
    const inspector = await Inspector.connect(new URL(`/core:user:${SANDBOX_NAME}`, await worker.getInspectorURL()).href);
    const pid = Number(ownWorkerds().find((each) => !others.includes(each)));
    const megabytes: number[] = [];
    for (const job of JOBS) {
      const cpu: number[] = [];
      for (let i = 0; i < WARM_UP + scaled(100); i++) {
        const before = cpuMsOf(pid);
        assert.equal(await outcomeOf(worker, job), "ok");
        cpu.push(cpuMsOf(pid) - before);
        megabytes.push(await megabytesHeld(inspector));
      }
      const warm = cpu.slice(WARM_UP);
      atMost(`${job.language}: CPU ms of a warm run of one test`, median(warm), CPU_MS_MAX, spread(warm, 1));
    }
    for (const hog of HOGS) {
      assert.notEqual(await outcomeOf(worker, hog), "ok");
      megabytes.push(await megabytesHeld(inspector));
    }
    atMost("the isolate's MB, at its highest after any run", Math.max(...megabytes), MEMORY_MB_MAX);
    inspector.close();
  } finally {
    await worker.dispose();
  }
}
