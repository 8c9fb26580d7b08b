// Reads and writes the settings file of `make dev` or `make deploy`.
import { randomBytes } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { parseEnv } from "node:util";

export type Settings = NodeJS.Dict<string>;

/** The names of Stepwell's settings. A Worker may also have secrets that other tools put there. */
const OWN_SETTINGS = [
  /^(ADMIN_TOKEN|TOKEN_SECRET)(_PREVIOUS)?$/,
  /^(LLM|MAIL|WEBHOOK|XAPI|STEPWELL)_/,
  /^(ALLOWED_ORIGINS|RATE_LIMIT_PER_MINUTE|LOG_LEVEL|JURISDICTION|PUBLIC_URL)$/,
  /^(SERVICES|GITHUB_TOKEN|GITHUB_API_URL|ALLOW_PRIVATE_FETCH)$/,
];

/** Writes random secrets to a new file that only its owner can read. */
export function writeSecrets(path: string, more = ""): void {
  const secret = () => randomBytes(24).toString("hex");
  writeFileSync(path, `ADMIN_TOKEN=${secret()}\nTOKEN_SECRET=${secret()}\n${more}`, { mode: 0o600, flag: "wx" });
}

export function readSettings(path: string): Settings {
  return parseEnv(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
}

/** Returns "" if the settings name none. */
export function mailProviderOf(settings: Settings): string {
  return (settings.MAIL_PROVIDER ?? "").trim().toLowerCase();
}

/** Matches the line that gives a setting, in any form that wrangler reads. */
const lineOf = (name: string) => new RegExp(`^[ \\t\\uFEFF]*(export +)?${name} *[=:].*`, "m");

/** Adds a setting to the file, or changes its line. */
export function saveSetting(path: string, name: string, value: string): void {
  if (readSettings(path)[name] === value) return;
  const text = readFileSync(path, "utf8");
  if (lineOf(name).test(text)) {
    writeFileSync(path, text.replace(lineOf(name), `${name}=${value}`));
  } else {
    appendFileSync(path, `${text.endsWith("\n") ? "" : "\n"}${name}=${value}\n`);
  }
}

/** Returns those of a Worker's secrets that are settings of Stepwell's and that the file does not have. */
export function leftOverSettings(path: string, secrets: string[]): string[] {
  const text = readFileSync(path, "utf8");
  return secrets.filter((name) => OWN_SETTINGS.some((own) => own.test(name)) && !lineOf(name).test(text));
}
