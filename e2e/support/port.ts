import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

// These lie below the ports that the system hands out by itself, so it cannot give ours away before the server has started.
const FIRST_PORT = 20_000;
const LAST_PORT = 32_000;

/** Returns a loopback port that nothing listens on. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
}
