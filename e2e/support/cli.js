import assert from "node:assert/strict";
import { execFile } from "node:child_process";

/** Resolves to the exit code and the output, whatever they are. */
export function run(command, args, options = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 2 ** 26, ...options, env: { ...process.env, ...options.env } };
    execFile(command, args, settings, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr })).stdin.end();
  });
}

/** Resolves to what a command prints, if it succeeds. */
export async function succeed(command, args, options) {
  const { code, stdout, stderr } = await run(command, args, options);
  assert.equal(code, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}
