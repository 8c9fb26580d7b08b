// Starts Stepwell as a user does, with `make dev`, on a port and a state folder of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isHealthy, ROOT, waitUntilHealthy } from "../../tools/wrangler.ts";
import { Client, eventually } from "./client.js";
import { checkPeak } from "./peak.js";
import { freePort } from "./port.ts";

export const ADMIN_TOKEN = "an-admin-token-that-only-the-tests-know";
export const TOKEN_SECRET = "a-token-secret-that-only-the-tests-know";

/** Make leaves an empty database here, since migrating one costs more than starting a server does. */
const MIGRATED = join(ROOT, "build/migrated");

/** A start costs several seconds of CPU, so most tests use the shared servers of deployments.js. */
export class Server {
  /** All that it has printed. */
  log = "";
  dir = mkdtempSync(join(tmpdir(), "stepwell-"));
  #process;
  /** Whether the tests' admin token opens it, which is not so for the demo or with broken settings. */
  #hasTestSettings = false;

  constructor(port) {
    this.port = port;
    this.url = `http://127.0.0.1:${port}`;
    this.admin = this.as(ADMIN_TOKEN);
  }

  static async start(settings = {}) {
    const server = new Server(await freePort());
    cpSync(MIGRATED, server.dir, { recursive: true });
    await server.run(settings);
    return server;
  }

  /** Runs `make dev` with no settings, as a newcomer does, and waits for its demo. */
  static async startDemo({ cwd = ROOT, env = {} } = {}) {
    const server = new Server(await freePort());
    await server.#makeDev([], { cwd, env });
    try {
      await eventually("the demo", () => /Stepwell is running|could not be set up/.test(server.log));
      assert.match(server.log, /Stepwell is running/);
    } catch (error) {
      await server.stop();
      throw error;
    }
    return server;
  }

  as(token) {
    return new Client(this.url, token);
  }

  /** Serves with these settings. After kill, it serves the same data on the same port. */
  async run(settings = {}) {
    const vars = join(this.dir, "vars");
    const lines = Object.entries({ ADMIN_TOKEN, TOKEN_SECRET, ...settings }).map(([name, value]) => `${name}='${value}'\n`);
    writeFileSync(vars, lines.join(""));
    await this.#makeDev([`VARS=${vars}`], { cwd: ROOT, env: {} });
    this.#hasTestSettings = (await this.admin.call("GET", "/v1/diagnostics")).status === 200;
  }

  /** Signals the whole process group, and waits until nothing answers on the port. */
  async kill(signal) {
    const hasEnded = this.#process.exitCode !== null || this.#process.signalCode !== null;
    if (hasEnded) return;
    const exited = once(this.#process, "exit");
    process.kill(-this.#process.pid, signal);
    await exited;
    await eventually("the server to stop", async () => !(await isHealthy(this.url)));
  }

  /** Fails if the server has had more memory than an isolate may. */
  async stop() {
    try {
      if (this.#hasTestSettings && (await isHealthy(this.url))) await checkPeak(this.admin);
    } finally {
      await this.kill("SIGTERM");
      rmSync(this.dir, { recursive: true, force: true, maxRetries: 10 });
    }
  }

  async #makeDev(variables, { cwd, env }) {
    this.#process = spawn("make", ["dev", `PORT=${this.port}`, `STATE=${this.dir}`, ...variables], {
      cwd,
      env: { ...process.env, ...env },
      // This gives it a process group of its own, so that one signal reaches wrangler and workerd too.
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.on("data", (text) => {
        this.log += text;
      });
    }
    try {
      await waitUntilHealthy(this.url, this.#process);
    } catch (error) {
      await this.kill("SIGKILL");
      throw new Error(`${error.message}\n${this.log}`);
    }
  }
}
