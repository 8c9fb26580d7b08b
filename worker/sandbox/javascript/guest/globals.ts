// Adds what a beginner's program expects of Node or a browser, and the language itself lacks.
import { assert } from "./assert.ts";
import type { Host } from "./host.ts";
import { line } from "./show.ts";
import { timerGlobals } from "./timers.ts";

export function addGlobals(host: Host): void {
  const printer =
    (stream: "stdout" | "stderr") =>
    (...values: unknown[]): void =>
      void host(stream, line(values));
  const readline = (): string | null => {
    const text = host("readLine", "");
    return text === "" ? null : text.replace(/\r?\n$/, "");
  };
  const readAll = (): string => {
    let all = "";
    for (let text = host("readLine", ""); text !== ""; text = host("readLine", "")) all += text;
    return all;
  };
  const modules: Record<string, unknown> = {
    assert,
    "assert/strict": assert.strict,
    fs: {
      readFileSync(file: unknown): string {
        if (file !== 0 && file !== "/dev/stdin") throw new Error("there are no files here");
        return readAll();
      },
    },
  };
  Math.random = randomFrom(Number(host("seed", "")));
  const exports = {};
  Object.assign(globalThis, timerGlobals, {
    assert,
    readline,
    prompt: readline,
    exports,
    module: { exports },
    // In Node a false console.assert only prints, and a test that relied on it could never fail.
    console: {
      log: printer("stdout"),
      info: printer("stdout"),
      warn: printer("stderr"),
      error: printer("stderr"),
      assert: assert.ok,
    },
    process: {
      argv: ["node", "main.js"],
      env: {},
      exit: (status = 0) => host("exit", String(status)),
      stdout: { write: (text: unknown) => void host("stdout", String(text)) },
    },
    require(name: string): unknown {
      const id = name.replace(/^node:/, "");
      if (!Object.hasOwn(modules, id)) throw new Error(`Cannot find module '${name}'`);
      return modules[id];
    },
  });
}

/** QuickJS seeds its own generator from the clock, so this one takes its place. It is Lehmer's. */
function randomFrom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 1 + (seed % (modulus - 1));
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}
