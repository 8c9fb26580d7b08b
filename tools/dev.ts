// `make dev`: serves Stepwell locally. Given no settings, it makes some and sets up a demo.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { setUpDemo } from "./demo.ts";
import { startSandbox } from "./sandbox.ts";
import { mailProviderOf, readSettings, type Settings, writeSecrets } from "./settings.ts";
import { ROOT, registryOf, serve, waitUntilHealthy } from "./wrangler.ts";

const { values: flags } = parseArgs({
  options: {
    port: { type: "string", default: "8787" },
    state: { type: "string", default: ".state" },
    vars: { type: "string", default: "" },
  },
});

function fail(message: string): never {
  console.error(`make dev: ${message}`);
  process.exit(1);
}

/** Returns the path of the demo's settings, which it writes on the first run. */
function demoSettings(): string {
  const path = join(ROOT, ".dev.vars");
  if (!existsSync(path)) writeSecrets(path, "ALLOW_PRIVATE_FETCH=true\n");
  return path;
}

/** Returns the settings that keep mail on this machine, as far as the file has none of its own. */
function localMail(settings: Settings, url: string): Record<string, string> {
  const defaults = { MAIL_PROVIDER: "cloudflare", MAIL_FROM: "Stepwell <stepwell@example.org>", PUBLIC_URL: url };
  const isNeeded = (name: string) => !settings[name] && (name === "PUBLIC_URL" || !mailProviderOf(settings));
  return Object.fromEntries(Object.entries(defaults).filter(([name]) => isNeeded(name)));
}

const port = Number(flags.port);
if (!Number.isInteger(port) || port < 1 || port > 65535) fail(`PORT must be from 1 to 65535, not "${flags.port}"`);

const isDemo = flags.vars === "";
const vars = isDemo ? demoSettings() : resolve(flags.vars);
if (!existsSync(vars)) fail(`there is no settings file ${vars}`);

const url = `http://127.0.0.1:${port}`;
const settings = readSettings(vars);
const more = localMail(settings, url);
if (mailProviderOf({ ...settings, ...more }) === "cloudflare") {
  console.log("Mail stays on this machine. As each one is sent, this terminal names the files that hold it.");
  console.log(`They are all listed at ${url}/cdn-cgi/local/explorer/api/local/email/sending`);
}

const state = resolve(flags.state);
const sandbox = await startSandbox({ unsafeDevRegistryPath: registryOf(state), unsafeLocalExplorer: true });
await sandbox.ready;

// This process and wrangler's end together, whichever is stopped.
const server = serve({ port, state, vars, more });
server.on("exit", (code) => process.exit(code ?? 0));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  // The sandbox would exit at once, and leave wrangler running. It still ends when this process does.
  process.removeAllListeners(signal);
  process.on(signal, () => server.kill("SIGTERM"));
}

if (isDemo) {
  try {
    await waitUntilHealthy(url, server);
    console.log(await setUpDemo(url, settings.ADMIN_TOKEN ?? ""));
  } catch (error) {
    console.error(`make dev: the demo could not be set up: ${error}`);
  }
}
