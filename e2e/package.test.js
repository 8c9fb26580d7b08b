// The package that `make dist` builds, unpacked outside the checkout and with no Go on the path.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { run, succeed } from "./support/cli.js";
import { eventually } from "./support/client.js";
import { startCloudflare } from "./support/cloudflare.js";
import { Server } from "./support/server.js";

const cwd = mkdtempSync(join(tmpdir(), "stepwell-package-"));

before(async () => {
  await succeed("make", ["dist", "VERSION=test"], { cwd: ROOT });
  await succeed("tar", ["-xzf", join(ROOT, "build/stepwell-test.tar.gz"), "--strip-components=1"], { cwd });
  rmSync(join(ROOT, "build/stepwell-test.tar.gz"));
  mkdirSync(join(cwd, "no-go"));
  writeFileSync(join(cwd, "no-go/go"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  process.env.PATH = `${join(cwd, "no-go")}:${process.env.PATH}`;
});
after(() => rmSync(cwd, { recursive: true, force: true }));

test("make dev serves the demo, and the operator's walk-through works as written", async (t) => {
  const server = await Server.start(null, cwd);
  t.after(() => server.stop());
  await eventually("the demo", () => server.log.includes("Stepwell is running"));
  assert.match(await (await fetch(`${server.url}/mentor/`)).text(), /<script/);
  const [, script] = readFileSync(join(cwd, "docs/operating.md"), "utf8").match(/```sh\n(.*?)```/s);
  const output = await succeed("sh", ["-ec", script], { cwd, env: { STEPWELL_URL: server.url } });
  assert.match(output, /Enrolled 2 learners/);
  assert.match(readFileSync(join(cwd, "report.csv"), "utf8"), /Second learner/);
});

test("make deploy fills an empty account, and is safe to repeat", async (t) => {
  const { account, url, stop } = await startCloudflare();
  t.after(stop);
  const env = { CLOUDFLARE_API_BASE_URL: url, CLOUDFLARE_API_TOKEN: "made-up", CLOUDFLARE_ACCOUNT_ID: "made-up", CI: "1" };
  const deploy = [["deploy", "NAME=school"], { cwd, env }];
  assert.match(await succeed("make", ["deploy", "DRY_RUN=1"], { cwd, env }), /env\.LEARNER.*env\.DB/s);
  assert.deepEqual([account.databases, account.uploads], [[], []]);

  await succeed("make", ...deploy);
  await succeed("make", ...deploy);
  const [first, second] = account.uploads.map(({ bindings }) => Object.fromEntries(bindings.map((b) => [b.name, b])));
  assert.deepEqual([account.databases.length, account.crons.length, first.DB.database_id], [1, 1, account.databases[0].uuid]);
  assert.deepEqual([first.TOKEN_SECRET.text.length, second.TOKEN_SECRET], [48, first.TOKEN_SECRET]);
  assert.equal(account.sql.prepare("SELECT * FROM d1_migrations").all().length, readdirSync(join(cwd, "migrations")).length);
  const vars = join(cwd, ".deploy.vars");
  assert.deepEqual(readFileSync(vars, "utf8").match(/STEPWELL_URL.*/g), ["STEPWELL_URL=https://school.example.workers.dev"]);

  appendFileSync(vars, "LLM_PROVIDER=gemni\n");
  assert.match((await run("make", ...deploy)).stdout, /failed.*LLM_PROVIDER/);
  rmSync(vars);
  assert.match((await run("make", ...deploy)).stderr, /would sign everyone out/);
  assert.equal(account.uploads.length, 2);
});
