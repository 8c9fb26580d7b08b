import type { Failure } from "../../job.ts";
import { AssertionError } from "./assert.ts";
import { show } from "./show.ts";

const FRAMES_MAX = 8;

export function describe(thrown: unknown): Failure {
  // QuickJS throws null when it has no room left for an error.
  if (thrown === null) return { name: "InternalError", message: "out of memory", trace: "InternalError: out of memory" };
  if (!(thrown instanceof Error)) return { name: "Uncaught", message: show(thrown), trace: `Uncaught ${show(thrown)}` };
  const { name, message, stack = "" } = thrown;
  const frames = stack.split("\n").filter((frame) => /(main|test)\.js/.test(frame));
  return {
    name,
    message,
    line: Number(/main\.js:(\d+)/.exec(stack)?.[1]),
    trace: [`${name}: ${message}`, ...frames.slice(0, FRAMES_MAX)].join("\n"),
    ...(thrown instanceof AssertionError && { got: thrown.got, expected: thrown.expected }),
  };
}
