// Which settings file a deploy takes, and which secrets it deletes.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { whyNotMove, whyNotOwn } from "../tools/ownership.ts";
import { leftOverSettings, readSettings, saveSetting } from "../tools/settings.ts";
import { ROOT } from "../tools/wrangler.ts";
import { learnersIn } from "../worker/shim/jurisdiction.ts";

const empty = (name) => ({ name, secrets: [] });
const unbound = (name) => ({ name, secrets: ["TOKEN_SECRET"], databaseId: "one" });
const bound = (name) => ({ name, secrets: ["TOKEN_SECRET", "STEPWELL_NAME"], databaseId: "one" });
const LIVE = { STEPWELL_URL: "https://stepwell.example.workers.dev" };
const STAGING = { STEPWELL_URL: "https://staging.example.workers.dev/" };
const DOMAIN = { STEPWELL_URL: "https://learn.example.org" };
const ELSEWHERE = { STEPWELL_NAME: "stepwell", STEPWELL_DATABASE: "two" };

test("a deployment takes its own file, also one that does not name it yet", () => {
  for (const [file, settings, target] of [
    [".deploy.vars", LIVE, unbound("stepwell")],
    ["any", STAGING, bound("staging")],
    [".deploy.vars", DOMAIN, unbound("stepwell")],
    [".deploy.vars.staging", DOMAIN, empty("staging")],
    [".deploy.vars", {}, unbound("school")],
    [".deploy.vars.live", {}, empty("school")],
    [".deploy.vars", ELSEWHERE, empty("stepwell")],
  ]) {
    assert.equal(whyNotOwn(file, settings, target), undefined);
  }
});

test("a deployment refuses another's file", () => {
  for (const [file, settings, target, reason] of [
    [".deploy.vars.staging", STAGING, unbound("stepwell"), /belongs to staging, not to stepwell/],
    [".deploy.vars", LIVE, empty("staging"), /belongs to stepwell, not to staging/],
    [".deploy.vars", { ...DOMAIN, STEPWELL_NAME: "school" }, empty("stepwell"), /belongs to school/],
    [".deploy.vars", DOMAIN, empty("staging"), /may belong/],
    [".deploy.vars.staging", DOMAIN, unbound("stepwell"), /may belong/],
    [".deploy.vars.staging", {}, unbound("stepwell"), /may belong/],
    [".deploy.vars", {}, bound("stepwell"), /may belong/],
    [".deploy.vars", ELSEWHERE, bound("stepwell"), /another Cloudflare account/],
  ]) {
    assert.match(whyNotOwn(file, settings, target), reason);
  }
});

test("the jurisdiction is fixed at the first deploy", () => {
  const inEU = { ...bound("school"), jurisdiction: "eu" };
  const noted = { STEPWELL_DATABASE: "one", STEPWELL_JURISDICTION: "eu" };
  for (const [settings, target] of [
    [{ JURISDICTION: "eu" }, empty("school")],
    [{ JURISDICTION: "EU", ...noted }, inEU],
    [{ JURISDICTION: "eu" }, inEU],
    [{}, bound("school")],
  ]) {
    assert.equal(whyNotMove(settings, target), undefined);
  }
  for (const [settings, target, fixed] of [
    [{ JURISDICTION: "eu" }, bound("school"), "none"],
    [{ JURISDICTION: "eu", STEPWELL_DATABASE: "one" }, empty("school"), "none"],
    [{ JURISDICTION: "eu", ...noted }, { ...inEU, jurisdiction: "none" }, "none"],
    [{ JURISDICTION: "us", ...noted }, empty("school"), "eu"],
    [{}, inEU, "eu"],
  ]) {
    assert.match(whyNotMove(settings, target), new RegExp(`JURISDICTION was fixed as ${fixed} `));
  }
});

test("objects are looked for in the jurisdiction", () => {
  const LEARNER = { jurisdiction: (place) => `objects in ${place}` };
  assert.equal(learnersIn({ LEARNER, JURISDICTION: " EU" }), "objects in eu");
  for (const JURISDICTION of [undefined, "", "None"]) assert.equal(learnersIn({ LEARNER, JURISDICTION }), LEARNER);
});

test("every documented setting that the file lacks is left over, however the file is saved", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stepwell-settings-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "vars");
  const names = readFileSync(join(ROOT, "docs/settings.md"), "utf8").match(/^\| `.*?\|/gm);
  const documented = names.join().match(/[A-Z_]+/g);
  writeFileSync(file, "");
  assert.deepEqual(leftOverSettings(file, [...documented, "OTHER_TOOL"]), documented);

  writeFileSync(file, "\uFEFFADMIN_TOKEN=a\r\nexport TOKEN_SECRET = b\r\n# TOKEN_SECRET_PREVIOUS=c\r\nSTEPWELL_URL=old");
  const secrets = ["ADMIN_TOKEN", "TOKEN_SECRET", "TOKEN_SECRET_PREVIOUS"];
  assert.deepEqual(leftOverSettings(file, secrets), ["TOKEN_SECRET_PREVIOUS"]);
  saveSetting(file, "STEPWELL_NAME", "school");
  saveSetting(file, "STEPWELL_URL", "new");
  assert.deepEqual(
    { ...readSettings(file) },
    { ADMIN_TOKEN: "a", TOKEN_SECRET: "b", STEPWELL_URL: "new", STEPWELL_NAME: "school" },
  );
});
