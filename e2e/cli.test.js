// A term at a school, with nothing but the command line on the operator's side.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import Ajv from "ajv";
import { parse } from "yaml";
import { CLI, freePort, ROOT } from "../tools/wrangler.ts";
import { run, succeed } from "./support/cli.js";
import { eventually, fractions, Learner } from "./support/client.js";
import { ADMIN_TOKEN, Server } from "./support/server.js";

let server, options;

before(async () => {
  server = await Server.start();
  options = { cwd: server.dir, env: { STEPWELL_URL: server.url, STEPWELL_TOKEN: ADMIN_TOKEN } };
});
after(() => server.stop());

const stepwell = (line) => succeed(CLI, line.split(" "), options);
const attempt = (line) => run(CLI, line.split(" "), options);
const json = async (line) => JSON.parse(await stepwell(`${line} --json`));
const write = (name, content) => writeFileSync(join(server.dir, name), content);
const read = (name) => readFileSync(join(server.dir, name), "utf8");
const tokenOf = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get("token");

async function publish(id, gift) {
  write(`${id}.gift`, gift);
  write(`${id}.json`, await stepwell(`import ${id}.gift --course ${id}`));
  return (await json(`publish ${id}.json`)).version;
}

test("from a Moodle export to the end-of-term report", async () => {
  const bank = (key) => `::one::1 + 1? {#2}\n\n::two::2 + 2? {#${key}}\n\n::three::3 + 3? {#6}`;
  assert.deepEqual([await publish("sums", bank(5)), await publish("sums", bank(5))], [1, 1]);
  assert.equal((await json("doctor")).ok, true);

  const roster = "\uFEFFClass 7\r\n\r\nID;Name;Language\r\nann;=Ann;en\r\nbad;Bad;klingonese\r\nзоя/1;Зоя;ru\r\n";
  write("roster.csv", Buffer.from(roster, "utf16le"));
  for (const [flag, enrolled, already] of [
    ["--dry-run", 2, 0],
    ["--links=links.csv", 2, 0],
    ["--links=links.csv --ttl=90d", 0, 2],
    ["--dry-run", 0, 2],
  ]) {
    const { code, stdout, stderr } = await attempt(`enrol sums roster.csv --json ${flag}`);
    const result = JSON.parse(stdout);
    assert.deepEqual([code, result.enrolled, result.already, result.refused.length], [1, enrolled, already, 1]);
    assert.match(stderr, /roster.csv: line 5: "bad": profile.locale/);
  }
  assert.equal(statSync(join(server.dir, "links.csv")).mode & 0o077, 0);
  const rows = read("links.csv").trim().split("\r\n").slice(1);
  assert.match(rows[0], /^ann,'=Ann,/);
  const course = { server, path: "/v1/courses/sums" };
  const learners = rows.map((row) => new Learner(course, row.split(",")[0], tokenOf(row.split(",")[3])));
  for (const learner of learners) await learner.quiz("quiz-general", { one: 2, two: 4, three: 6 });

  assert.equal(await publish("sums", bank(4)), 2);
  assert.match(await stepwell("regrade sums two --dry-run"), /ann .*failed → passed.*Would change 2 marks/s);
  assert.deepEqual([(await json("regrade sums two")).items.length, (await json("regrade sums two")).items.length], [2, 0]);
  assert.equal((await learners[1].list("evaluations"))[0].outcome, "PASS");
  assert.equal((await json("credit sums one --dry-run")).checked, 2);
  await eventually("the answers", async () => (await stepwell("export answers sums")).match(/,two,general,1/g)?.length === 2);
  assert.match(await stepwell("export report sums"), /зоя\/1,Зоя,/);
  assert.equal(JSON.parse(await stepwell("export learner ann")).courses[0].courseId, "sums");

  await stepwell("backup ann -o ann.json");
  assert.equal((await attempt("erase ann")).code, 2);
  assert.equal((await json("erase ann --yes")).status, "erased");
  assert.equal((await learners[0].client.call("GET", learners[0].path)).status, 404);
  assert.deepEqual((await json("restore ann.json")).courses, ["sums"]);
  assert.match((await attempt("restore ann.json")).stderr, /add --replace/);
  assert.equal((await json("rebuild sums")).checked, 2);

  const mentor = server.as(tokenOf(await stepwell("token issue mentor mia --course sums --link")));
  assert.equal((await mentor.list(`${course.path}/learners`)).length, 2);
  await stepwell("token revoke learner ann");
  assert.equal((await learners[0].client.call("GET", learners[0].path)).body.code, "token_revoked");
});

test("a bank of 5,000 questions imports, publishes and serves", async () => {
  const question = (_, n) => `$CATEGORY: Unit ${n % 20}\n${n} + 1? {=${n + 1}#Yes. ~${n}#Add one. ~${n + 2} ~none}\n`;
  await publish("large", Array.from({ length: 5000 }, question).join("\n"));
  write("one.csv", "id,name\nbo,Bo");
  const link = (await stepwell("enrol large one.csv --links=-")).trim().split(",").at(-1);
  const learner = new Learner({ server, path: "/v1/courses/large" }, "bo", tokenOf(link));
  const { task } = await learner.get();
  const right = ({ prompt, options }) => options.find(({ text }) => text === String(Number.parseInt(prompt, 10) + 1)).id;
  const reply = await learner.quiz(task.id, Object.fromEntries(task.questions.map((q) => [q.id, right(q)])));
  assert.equal(reply.evaluation.score, 1);
});

test("exit codes tell a refusal from a service that does not answer", async () => {
  assert.equal((await attempt("export report missing")).code, 1);
  assert.equal((await attempt(`doctor --retries=0 --url=http://127.0.0.1:${await freePort()}`)).code, 3);
});

test("the JSON Schema takes every course file that we ship, and finds a misspelt key", async () => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(await stepwell("schema")));
  await stepwell("init new");
  const folder = join(ROOT, "courses/first-website");
  const parts = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  for (const file of [fractions, ...[read("new/course.yaml"), ...parts].map((text) => parse(text))]) {
    assert.ok(fits(file), JSON.stringify(fits.errors));
  }
  assert.ok(!fits({ ...fractions, policy: { passmark: 0.5 } }));
});
