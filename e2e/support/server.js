// Starts Stepwell as a user does, with `make dev`, on a port and a state folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, healthy, ROOT } from "../../tools/wrangler.ts";
import { Client } from "./client.js";

export const ADMIN_TOKEN = "an-admin-token-that-only-the-tests-know";
export const TOKEN_SECRET = "a-token-secret-that-only-the-tests-know";

export class Server {
  log = "";
  #process;

  /** With null for settings it runs as a newcomer's `make dev` does. */
  static async start(settings = {}, root = ROOT) {
    const server = new Server();
    server.root = root;
    server.dir = mkdtempSync(join(tmpdir(), "stepwell-"));
    server.port = await freePort();
    server.url = `http://127.0.0.1:${server.port}`;
    server.admin = server.as(ADMIN_TOKEN);
    await server.run(settings);
    return server;
  }

  as(token) {
    return new Client(this.url, token);
  }

  async run(settings) {
    const args = ["dev", `PORT=${this.port}`, `STATE=${this.dir}`];
    if (settings) {
      const lines = Object.entries({ ADMIN_TOKEN, TOKEN_SECRET, ...settings }).map(([name, value]) => `${name}='${value}'\n`);
      writeFileSync(join(this.dir, "vars"), lines.join(""));
      args.push(`VARS=${join(this.dir, "vars")}`);
    }
    this.#process = spawn("make", args, { cwd: this.root, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.on("data", (text) => {
        this.log += text;
      });
    }
    await healthy(this.url, this.#process).catch(async (error) => {
      await this.kill("SIGKILL");
      throw new Error(`${error.message}\n${this.log}`);
    });
  }

  /** Signals the whole process group, and waits until the port is free. */
  async kill(signal) {
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return;
    const exited = once(this.#process, "exit");
    process.kill(-this.#process.pid, signal);
    await exited;
    while (await fetch(`${this.url}/v1/health`).catch(() => false)) await sleep(100);
  }

  async stop() {
    await this.kill("SIGTERM");
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 10 });
  }
}
