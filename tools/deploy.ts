// `make deploy`: from an empty Cloudflare account to a running service. Every step is safe to repeat.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs, parseEnv } from "node:util";
import { writeSecrets } from "./settings.ts";
import { CLI, ROOT, WRANGLER } from "./wrangler.ts";

const { values } = parseArgs({
  options: {
    name: { type: "string", default: "stepwell" },
    vars: { type: "string", default: ".deploy.vars" },
    "dry-run": { type: "boolean", default: false },
  },
});
const { name } = values;
const vars = resolve(values.vars);
// Its paths are relative, so it must lie beside wrangler.toml.
const config = join(ROOT, `.wrangler.${name}.toml`);
const record = join(ROOT, `.wrangler.${name}.json`);

function fail(message: string): never {
  console.error(`make deploy: ${message}`);
  process.exit(1);
}

function wrangler(args: string[], output: "inherit" | "pipe"): { ok: boolean; stdout: string; stderr: string } {
  const env = { ...process.env, WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true", WRANGLER_OUTPUT_FILE_PATH: record };
  const run = spawnSync(process.execPath, ["--no-warnings", WRANGLER, ...args, "--config", config], {
    env,
    encoding: "utf8",
    stdio: ["inherit", output, output],
  });
  return { ok: run.status === 0, stdout: run.stdout, stderr: run.stderr };
}

function step(...args: string[]): void {
  if (!wrangler(args, "inherit").ok) fail(`wrangler ${args.slice(0, 3).join(" ")} failed; mend the cause, and run this again`);
}

function configure(databaseId?: string): void {
  const database = `database_name = "${name}"${databaseId ? `\ndatabase_id = "${databaseId}"` : ""}`;
  const template = readFileSync(join(ROOT, "wrangler.toml"), "utf8");
  writeFileSync(config, template.replace(/^name = .*/m, `name = "${name}"`).replace(/^database_name = .*/m, database));
}

function deployedSecrets(): string[] {
  const { ok, stdout, stderr } = wrangler(["secret", "list"], "pipe");
  if (!ok && /Worker .* not found/.test(stderr)) return [];
  if (!ok) fail(`${stderr}\nSign in with \`npx wrangler login\`, or set CLOUDFLARE_API_TOKEN.`);
  return (JSON.parse(stdout) as { name: string }[]).map((secret) => secret.name);
}

function findDatabase(): string | undefined {
  const { ok, stdout, stderr } = wrangler(["d1", "list", "--json"], "pipe");
  if (!ok) fail(stderr);
  return (JSON.parse(stdout) as { name: string; uuid: string }[]).find((database) => database.name === name)?.uuid;
}

/** Returns the settings, once they are known to be valid: a wrong one would take a running service down. */
function prepareSettings(deployed: string[]): NodeJS.Dict<string> {
  if (!existsSync(vars)) {
    if (deployed.length > 0) fail(`${name} is deployed, but ${vars} is missing, and new secrets would sign everyone out`);
    writeSecrets(vars);
    console.log(`Wrote new secrets to ${vars}. Keep it safe: it is the only copy.`);
  }
  const doctor = spawnSync(CLI, ["doctor", "--offline", "--vars", vars], { stdio: "inherit" });
  if (doctor.status !== 0) fail(`mend ${vars}; nothing has been changed`);
  const settings = parseEnv(readFileSync(vars, "utf8"));
  if (settings.ALLOW_PRIVATE_FETCH?.toLowerCase() === "true") fail("ALLOW_PRIVATE_FETCH is for local use only");
  return settings;
}

function deployedAddress(): string | undefined {
  const lines = readFileSync(record, "utf8").trim().split("\n");
  const targets = lines.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
  return targets.find((target) => target.startsWith("https://"));
}

function deploy(): void {
  const deployed = deployedSecrets();
  const settings = prepareSettings(deployed);
  let database = findDatabase();
  if (!database) {
    step("d1", "create", name, "--update-config=false");
    database = findDatabase() ?? fail(`the new database ${name} is not listed yet; run this again`);
  }
  configure(database);
  // Migrations only add, so the release that is still running works with them.
  step("d1", "migrations", "apply", "DB", "--remote");
  step("deploy", "--secrets-file", vars);
  for (const stale of deployed.filter((secret) => !(secret in settings))) {
    console.log(`${stale} is not in ${values.vars}, but stays set until: npx wrangler secret delete ${stale} --name ${name}`);
  }
  const address = settings.STEPWELL_URL ?? deployedAddress();
  if (address && !settings.STEPWELL_URL) appendFileSync(vars, `\nSTEPWELL_URL=${address}\n`);
  console.log(`\nDeployed to ${address ?? "its routes"}. Check it with: build/stepwell doctor --vars ${values.vars}`);
}

if (!/^[a-z0-9][a-z0-9-]{0,62}$/.test(name)) fail(`NAME may have up to 63 small letters, digits and hyphens, unlike "${name}"`);
process.on("exit", () => {
  for (const file of [config, record]) rmSync(file, { force: true });
});
configure();
if (values["dry-run"]) {
  if (existsSync(vars)) prepareSettings([]);
  step("deploy", "--dry-run");
} else {
  deploy();
}
