// Makes a settings file for `make dev` or `make deploy`.
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";

/** Writes random secrets to a new file that only its owner can read. */
export function writeSecrets(path: string, more = ""): void {
  const secret = () => randomBytes(24).toString("hex");
  writeFileSync(path, `ADMIN_TOKEN=${secret()}\nTOKEN_SECRET=${secret()}\n${more}`, { mode: 0o600, flag: "wx" });
}
