// The package that `make dist` builds, unpacked outside the checkout and with no Go on the path.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { writeSecrets } from "../tools/settings.ts";
import { ROOT } from "../tools/wrangler.ts";
import { run, succeed } from "./support/cli.js";
import { startCloudflare } from "./support/cloudflare.js";
import { firstExample } from "./support/docs.js";
import { Server } from "./support/server.js";

const cwd = mkdtempSync(join(tmpdir(), "stepwell-package-"));
const PATH = `${join(cwd, "no-go")}:${process.env.PATH}`;

before(async () => {
  const archive = join(ROOT, "build/stepwell-test.tar.gz");
  await succeed("make", ["dist", "VERSION=test"], { cwd: ROOT });
  await succeed("tar", ["-xzf", archive, "--strip-components=1"], { cwd });
  rmSync(archive);
  // A go that always fails hides the real one.
  mkdirSync(join(cwd, "no-go"));
  writeFileSync(join(cwd, "no-go/go"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
});
after(() => rmSync(cwd, { recursive: true, force: true }));

test("make dev serves the demo, and the operator's walk-through works as written", async (t) => {
  const server = await Server.startDemo({ cwd, env: { PATH } });
  t.after(() => server.stop());
  const mentorPage = await fetch(`${server.url}/mentor/`);
  assert.match(await mentorPage.text(), /<script/);

  const script = firstExample(join(cwd, "docs/operating.md"), "sh");
  const output = await succeed("sh", ["-ec", script], { cwd, env: { PATH, STEPWELL_URL: server.url } });
  assert.match(output, /Enrolled 2 learners/);
  assert.match(readFileSync(join(cwd, "report.csv"), "utf8"), /Second learner/);
});

/** Returns an empty account, and the environment in which wrangler deploys to it. */
async function openAccount(t) {
  const { account, url, stop } = await startCloudflare();
  t.after(stop);
  const env = {
    PATH,
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: "made-up",
    CLOUDFLARE_ACCOUNT_ID: "made-up",
    CI: "1",
  };
  return { account, env };
}

test("make deploy uploads what it has checked, to the jurisdiction that it was first given", async (t) => {
  const { account, env } = await openAccount(t);
  const deploy = ["deploy", "NAME=europe", "VARS=europe.vars"];
  const vars = join(cwd, "europe.vars");
  const edit = (before, after) => writeFileSync(vars, readFileSync(vars, "utf8").replace(before, after));

  writeSecrets(vars, "JURISDICTION=eu\nLLM_API_KEY=abc#$DEF\nLLM_BASE_URL=http://127.0.0.1:8080/v1\n");
  assert.match((await run("make", [...deploy, "DRY_RUN=1"], { cwd, env })).stdout, /failed.*LLM_API_KEY/);
  edit("abc#$DEF", "'abc#$DEF'");
  assert.match((await run("make", [...deploy, "DRY_RUN=1"], { cwd, env })).stdout, /failed.*LLM_BASE_URL/);
  edit("127.0.0.1", "llm.example.org");
  await succeed("make", deploy, { cwd, env });
  assert.partialDeepStrictEqual(account.secrets.europe, { LLM_API_KEY: "abc#$DEF", JURISDICTION: "eu" });
  assert.equal(account.databases[0].jurisdiction, "eu");

  edit(/^\w*JURISDICTION=.*/gm, "");
  assert.match((await run("make", deploy, { cwd, env })).stderr, /JURISDICTION was fixed as eu/);
  assert.equal(account.uploads.length, 2, "one deploy uploads the sandbox and Stepwell");
});

test("make deploy fills an empty account, and is safe to repeat", async (t) => {
  const { account, env } = await openAccount(t);
  const deploy = ["deploy", "NAME=school"];

  // A dry run touches nothing.
  assert.match(await succeed("make", ["deploy", "DRY_RUN=1"], { cwd, env }), /env\.LEARNER.*env\.DB/s);
  assert.deepEqual(account.databases, []);
  assert.deepEqual(account.uploads, []);

  // Two deploys make one database and one set of secrets.
  await succeed("make", deploy, { cwd, env });
  Object.assign(account.secrets.school, { TOKEN_SECRET_PREVIOUS: "old", WEBHOOK_URL: "https://old.example", OTHER_TOOL: "kept" });
  const again = await succeed("make", deploy, { cwd, env });
  const [sandbox, first, , second] = account.uploads.map(({ bindings }) => Object.fromEntries(bindings.map((b) => [b.name, b])));
  assert.equal(account.databases.length, 1);
  assert.equal(account.crons.length, 1);
  assert.equal(first.DB.database_id, account.databases[0].uuid);
  assert.equal(first.TOKEN_SECRET.text.length, 48);
  assert.equal(first.SANDBOX.service, "school-sandbox");
  assert.deepEqual([sandbox, account.secrets["school-sandbox"]], [{}, {}]);
  assert.deepEqual(second.TOKEN_SECRET, first.TOKEN_SECRET);
  const applied = account.sql.prepare("SELECT * FROM d1_migrations").all();
  assert.equal(applied.length, readdirSync(join(cwd, "migrations")).length);
  const vars = join(cwd, ".deploy.vars");
  assert.deepEqual(readFileSync(vars, "utf8").match(/STEPWELL_URL.*/g), ["STEPWELL_URL=https://school.example.workers.dev"]);

  // Stepwell's settings are then those of the file, and other secrets stay.
  assert.match(again, /Deleted TOKEN_SECRET_PREVIOUS, which is not in .deploy.vars.\nDeleted WEBHOOK_URL/);
  const secrets = Object.keys(account.secrets.school).filter((secret) => !secret.startsWith("STEPWELL_"));
  assert.deepEqual(secrets.sort(), ["ADMIN_TOKEN", "OTHER_TOOL", "TOKEN_SECRET"]);

  // The file serves no other deployment, and the deployment takes no other file.
  assert.match((await run("make", ["deploy"], { cwd, env })).stderr, /belongs to school, not to stepwell/);
  writeSecrets(join(cwd, "other.vars"));
  assert.match((await run("make", [...deploy, "VARS=other.vars"], { cwd, env })).stderr, /may belong to another deployment/);
  assert.equal(account.databases.length, 1);

  // With a wrong setting, or with the settings lost, nothing is uploaded.
  appendFileSync(vars, "LLM_PROVIDER=gemni\n");
  assert.match((await run("make", deploy, { cwd, env })).stdout, /failed.*LLM_PROVIDER/);
  rmSync(vars);
  assert.match((await run("make", deploy, { cwd, env })).stderr, /would sign everyone out/);
  assert.equal(account.uploads.length, 4);
});
