import type { Bridge } from "./bridge.ts";
import { describe } from "./failures.ts";
import { addGlobals } from "./globals.ts";
import type { Entry, Host } from "./host.ts";
import { programSide, testSide } from "./sides.ts";
import { fireTimer, nextTimer } from "./timers.ts";

/** Sets the interpreter up, and returns the function through which the host calls on it. */
export default function setUp(host: Host): (entry: Entry, value: string) => unknown {
  addGlobals(host);
  let bridge: Bridge;
  const entries: Record<Entry, (value: string) => unknown> = {
    program(source) {
      bridge = programSide(host, source);
    },
    test(reference) {
      bridge = testSide(host, reference);
    },
    answer: (message) => bridge.answer(message),
    describe: (thrown) => JSON.stringify(describe(thrown)),
    nextTimer,
    fireTimer: (now) => fireTimer(Number(now)),
  };
  return (entry, value) => entries[entry](value);
}
