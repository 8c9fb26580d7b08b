// `make deploy`: from an empty Cloudflare account to a running service. Every step is safe to repeat.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { DEFAULT_NAME, isOnWorkersDev, jurisdictionOf, type Target, whyNotMove, whyNotOwn } from "./ownership.ts";
import { SANDBOX_CONFIG } from "./sandbox.ts";
import { leftOverSettings, mailProviderOf, readSettings, type Settings, saveSetting, writeSecrets } from "./settings.ts";
import { CLI, ROOT, WRANGLER } from "./wrangler.ts";

const { values: flags } = parseArgs({
  options: {
    name: { type: "string", default: DEFAULT_NAME },
    vars: { type: "string", default: ".deploy.vars" },
    "dry-run": { type: "boolean", default: false },
  },
});
/** The name of both the Worker and its database. */
const name = flags.name;
/** The name of its sandbox, which may be no longer than any other. */
const sandboxName = `${name.slice(0, 55)}-sandbox`;
const settingsFile = resolve(flags.vars);
/** A copy of wrangler.toml for this deployment. Its paths are relative, so it must lie beside the original. */
const configFile = join(ROOT, `.wrangler.${name}.toml`);
/** Where wrangler reports what it did, as one JSON object a line. */
const reportFile = join(ROOT, `.wrangler.${name}.json`);

function main(): void {
  if (!/^[a-z0-9][a-z0-9-]{0,62}$/.test(name)) fail(`NAME may have up to 63 small letters, digits and hyphens, unlike "${name}"`);
  if (name.endsWith("-sandbox")) fail(`NAME may not end in -sandbox, since such a Worker belongs to another deployment`);
  process.on("exit", () => {
    rmSync(configFile, { force: true });
    rmSync(reportFile, { force: true });
  });
  writeConfig();
  if (flags["dry-run"]) {
    rehearse();
  } else {
    deploy();
  }
}

/** Checks the settings and the bundle, with no account. */
function rehearse(): void {
  if (existsSync(settingsFile)) checkSettings({ name, secrets: [] });
  uploadSandbox("--dry-run");
  step("deploy", "--dry-run");
}

function deploy(): void {
  const target = { name, secrets: listSecrets(), ...findDatabase() };
  if (!existsSync(settingsFile)) createSettings(target.secrets);
  const settings = checkSettings(target);

  const jurisdiction = jurisdictionOf(settings);
  const databaseId = target.databaseId ?? createDatabase(jurisdiction);
  saveSetting(settingsFile, "STEPWELL_NAME", name);
  saveSetting(settingsFile, "STEPWELL_DATABASE", databaseId);
  saveSetting(settingsFile, "STEPWELL_JURISDICTION", jurisdiction);
  writeConfig(databaseId);
  // Migrations only add, so the release that is still running works with them.
  step("d1", "migrations", "apply", "DB", "--remote");
  // A binding can lead only to a Worker that exists.
  uploadSandbox();
  upload();
  deleteSecrets(leftOverSettings(settingsFile, target.secrets));

  const hasOwnDomain = settings.STEPWELL_URL && !isOnWorkersDev(settings.STEPWELL_URL);
  const address = hasOwnDomain ? settings.STEPWELL_URL : deployedAddress();
  if (address) saveSetting(settingsFile, "STEPWELL_URL", address);
  console.log(`\nDeployed to ${address ?? "its routes"}. Check it with: build/stepwell doctor --vars ${flags.vars}`);
}

function uploadSandbox(...flags: string[]): void {
  step("deploy", "--config", SANDBOX_CONFIG, "--name", sandboxName, ...flags);
}

/** Gives wrangler the settings as JSON, since in a dotenv file it would expand a `$` even within quotes. */
function upload(): void {
  const folder = mkdtempSync(join(tmpdir(), "stepwell-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const secretsFile = join(folder, "secrets.json");
  writeFileSync(secretsFile, JSON.stringify(readSettings(settingsFile)), { mode: 0o600 });
  step("deploy", "--secrets-file", secretsFile);
}

/** Deletes them in one call, since a webhook that had lost only its secret would take the service down. */
function deleteSecrets(secrets: string[]): void {
  if (secrets.length === 0) return;
  const deletions = Object.fromEntries(secrets.map((secret) => [secret, null]));
  const { status, stderr } = wrangler(["secret", "bulk"], "pipe", JSON.stringify(deletions));
  if (status !== 0) fail(`${stderr}\nThese are still set: ${secrets.join(", ")}. Mend the cause, and run this again.`);
  for (const secret of secrets) console.log(`Deleted ${secret}, which is not in ${flags.vars}.`);
}

function createSettings(deployedSecrets: string[]): void {
  if (deployedSecrets.length > 0) {
    fail(`${name} is deployed, but ${settingsFile} is missing, and new secrets would sign everyone out`);
  }
  writeSecrets(settingsFile);
  console.log(`Wrote new secrets to ${settingsFile}. Keep it safe: it is the only copy.`);
}

/** Stops at a wrong setting or another deployment's file, either of which would take a running service down. */
function checkSettings(target: Target): Settings {
  const doctor = spawnSync(CLI, ["doctor", "--deploy", "--vars", settingsFile], { stdio: "inherit" });
  if (doctor.status !== 0) fail(`mend ${settingsFile}; nothing has been changed`);
  const settings = readSettings(settingsFile);
  const mismatch = whyNotOwn(flags.vars, settings, target) ?? whyNotMove(settings, target);
  if (mismatch) fail(`${mismatch} Nothing has been changed.`);
  return settings;
}

function writeConfig(databaseId?: string): void {
  const database = [`database_name = "${name}"`];
  if (databaseId) database.push(`database_id = "${databaseId}"`);
  const config = readFileSync(join(ROOT, "wrangler.toml"), "utf8")
    .replace(/^name = .*/m, `name = "${name}"`)
    .replace(/^service = .*/m, `service = "${sandboxName}"`)
    .replace(/^database_name = .*/m, database.join("\n"));
  writeFileSync(configFile, wantsMailBinding() ? config : config.replace(/^\[\[send_email\]\]\r?\n.*/m, ""));
}

/** An account that has not set up Cloudflare's mail may refuse a Worker that has the binding. */
function wantsMailBinding(): boolean {
  return existsSync(settingsFile) && mailProviderOf(readSettings(settingsFile)) === "cloudflare";
}

/** Returns the names of the Worker's secrets, of which there are none before its first deploy. */
function listSecrets(): string[] {
  const { status, stdout, stderr } = wrangler(["secret", "list"], "pipe");
  if (status !== 0 && /Worker .* not found/.test(stderr)) return [];
  if (status !== 0) fail(`${stderr}\nSign in with \`npx wrangler login\`, or set CLOUDFLARE_API_TOKEN.`);
  const secrets: { name: string }[] = JSON.parse(stdout);
  return secrets.map((secret) => secret.name);
}

/** Returns what the account says of the database, which is nothing if there is none. */
function findDatabase(): Pick<Target, "databaseId" | "jurisdiction"> {
  const { status, stdout, stderr } = wrangler(["d1", "list", "--json"], "pipe");
  if (status !== 0) fail(stderr);
  const databases: { name: string; uuid: string; jurisdiction?: string | null }[] = JSON.parse(stdout);
  const database = databases.find((listed) => listed.name === name);
  return { databaseId: database?.uuid, jurisdiction: database?.jurisdiction === null ? "none" : database?.jurisdiction };
}

function createDatabase(jurisdiction: string): string {
  const place = jurisdiction === "none" ? [] : ["--jurisdiction", jurisdiction];
  step("d1", "create", name, "--update-config=false", ...place);
  const id = findDatabase().databaseId;
  if (!id) fail(`the new database ${name} is not listed yet; run this again`);
  return id;
}

function deployedAddress(): string | undefined {
  const lines = readFileSync(reportFile, "utf8").trim().split("\n");
  const reports: { targets?: string[] }[] = lines.map((line) => JSON.parse(line));
  const targets = reports.flatMap((report) => report.targets ?? []);
  return targets.find((target) => target.startsWith("https://"));
}

/** Runs wrangler in view of the user, and stops if it fails. */
function step(...args: string[]): void {
  const { status } = wrangler(args, "inherit");
  if (status !== 0) fail(`wrangler ${args.slice(0, 3).join(" ")} failed; mend the cause, and run this again`);
}

function wrangler(args: string[], output: "inherit" | "pipe", input?: string): SpawnSyncReturns<string> {
  const config = args.includes("--config") ? [] : ["--config", configFile];
  return spawnSync(process.execPath, ["--no-warnings", WRANGLER, ...args, ...config], {
    env: {
      ...process.env,
      WRANGLER_SEND_METRICS: "false",
      WRANGLER_HIDE_BANNER: "true",
      WRANGLER_OUTPUT_FILE_PATH: reportFile,
    },
    encoding: "utf8",
    input,
    stdio: [input ? "pipe" : "inherit", output, output],
  });
}

function fail(message: string): never {
  console.error(`make deploy: ${message}`);
  process.exit(1);
}

main();
