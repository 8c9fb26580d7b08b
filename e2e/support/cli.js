// Runs commands as a user at a terminal would.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";

/** Resolves to the exit code and the output, whatever they are. */
export function run(command, args, options = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 2 ** 26, ...options, env: { ...process.env, ...options.env } };
    const child = execFile(command, args, settings, (error, stdout, stderr) => {
      // A command that a signal ended has no code, and must not pass for a success.
      const code = error ? (error.code ?? error.signal) : 0;
      resolve({ code, stdout, stderr });
    });
    // With its input closed, a command that asks a question gets no answer and does not hang.
    child.stdin.end();
  });
}

/** Resolves to what a command prints, if it succeeds. */
export async function succeed(command, args, options) {
  const { code, stdout, stderr } = await run(command, args, options);
  assert.equal(code, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}
