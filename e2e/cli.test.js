// A term at a school, with nothing but the command line on the operator's side.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import Ajv from "ajv";
import { parse } from "yaml";
import { CLI, ROOT } from "../tools/wrangler.ts";
import { run, succeed } from "./support/cli.js";
import { eventually, fractions, Learner } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";
import { freePort } from "./support/port.ts";
import { ADMIN_TOKEN } from "./support/server.js";

let server, folder, options;
before(async () => {
  ({ server } = await withoutLLM());
  folder = mkdtempSync(join(tmpdir(), "stepwell-cli-"));
  options = { cwd: folder, env: { STEPWELL_URL: server.url, STEPWELL_TOKEN: ADMIN_TOKEN } };
});
after(() => rmSync(folder, { recursive: true }));

/** Resolves to what a command prints, if it succeeds. */
const stepwell = (line) => succeed(CLI, line.split(" "), options);
const stepwellJSON = async (line) => JSON.parse(await stepwell(`${line} --json`));
/** Resolves to a command's exit code and output, whatever they are. */
const attempt = (line) => run(CLI, line.split(" "), options);
const write = (name, content) => writeFileSync(join(folder, name), content);
const read = (name) => readFileSync(join(folder, name), "utf8");
const tokenOf = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get("token");

/** Imports a bank in Moodle's GIFT format, publishes it, and returns the course's version. */
async function publish(id, gift) {
  write(`${id}.gift`, gift);
  write(`${id}.json`, await stepwell(`import ${id}.gift --course ${id}`));
  const { version } = await stepwellJSON(`publish ${id}.json`);
  return version;
}

test("from a Moodle export to the end-of-term report", async () => {
  // The teacher publishes a bank with a wrong key, twice.
  const bankWithKey = (key) => `::one::1 + 1? {#2}\n\n::two::2 + 2? {#${key}}\n\n::three::3 + 3? {#6}`;
  assert.equal(await publish("sums", bankWithKey(5)), 1);
  assert.equal(await publish("sums", bankWithKey(5)), 1);
  assert.equal((await stepwellJSON("doctor")).ok, true);

  // The roster comes from a spreadsheet, with one bad row.
  const roster = "\uFEFFClass 7\r\n\r\nID;Name;Language\r\nann;=Ann;en\r\nbad;Bad;klingonese\r\nзоя/1;Зоя;ru\r\n";
  write("roster.csv", Buffer.from(roster, "utf16le"));
  for (const { flags, enrolled, already } of [
    { flags: "--dry-run", enrolled: 2, already: 0 },
    { flags: "--links=links.csv", enrolled: 2, already: 0 },
    { flags: "--links=links.csv --ttl=90d", enrolled: 0, already: 2 },
    { flags: "--dry-run", enrolled: 0, already: 2 },
  ]) {
    const { code, stdout, stderr } = await attempt(`enrol sums roster.csv --json ${flags}`);
    const result = JSON.parse(stdout);
    assert.equal(code, 1);
    assert.partialDeepStrictEqual(result, { enrolled, already });
    assert.equal(result.refused.length, 1);
    assert.match(stderr, /roster.csv: line 5: "bad": profile.locale/);
  }
  assert.equal(statSync(join(folder, "links.csv")).mode & 0o077, 0, "only its owner may read the links");
  const rows = read("links.csv").trim().split("\r\n").slice(1);
  assert.match(rows[0], /^ann,'=Ann,/);

  // The learners answer rightly, and the teacher repairs the key.
  const course = { server, path: "/v1/courses/sums" };
  const [ann, zoya] = rows.map((row) => {
    const cells = row.split(",");
    return new Learner(course, cells[0], tokenOf(cells[3]));
  });
  for (const learner of [ann, zoya]) await learner.quiz("quiz-general", { one: 2, two: 4, three: 6 });
  assert.equal(await publish("sums", bankWithKey(4)), 2);
  assert.match(await stepwell("regrade sums two --dry-run"), /ann .*failed → passed.*Would change 2 marks/s);
  assert.equal((await stepwellJSON("regrade sums two")).items.length, 2);
  assert.equal((await stepwellJSON("regrade sums two")).items.length, 0);
  assert.equal((await zoya.list("evaluations"))[0].outcome, "PASS");
  assert.equal((await stepwellJSON("credit sums one --dry-run")).checked, 2);

  // The reports show it.
  await eventually("the corrected answers", async () => {
    const answers = await stepwell("export answers sums");
    return answers.match(/,two,general,1/g)?.length === 2;
  });
  assert.match(await stepwell("export report sums"), /зоя\/1,Зоя,/);
  assert.equal(JSON.parse(await stepwell("export learner ann")).courses[0].courseId, "sums");

  // A learner is backed up, erased and restored.
  await stepwell("backup ann -o ann.json");
  assert.equal((await attempt("erase ann")).code, 2);
  assert.equal((await stepwellJSON("erase ann --yes")).status, "erased");
  assert.equal((await ann.client.call("GET", ann.path)).status, 404);
  assert.deepEqual((await stepwellJSON("restore ann.json")).courses, ["sums"]);
  assert.equal((await stepwellJSON("restore ann.json")).duplicate, true);
  await stepwell("backup ann -o later.json");
  assert.match((await attempt("restore later.json")).stderr, /ann has a record; --replace would/);
  assert.equal((await stepwellJSON("rebuild sums")).checked, 2);

  // Tokens are issued and revoked.
  const mentor = server.as(tokenOf(await stepwell("token issue mentor mia --course sums --link")));
  assert.equal((await mentor.list(`${course.path}/learners`)).length, 2);
  await stepwell("token revoke learner ann");
  assert.equal((await ann.client.call("GET", ann.path)).body.code, "token_revoked");
});

test("two rosters that share an id, and next term's roster", async () => {
  const refusal = async (line) => {
    const { code, stderr } = await attempt(line);
    assert.equal(code, 1, line);
    return stderr;
  };
  const enrol = async (course, row, flags = "") => {
    write("term.csv", `id,name,email,group\n${row}`);
    const links = await stepwell(`enrol ${course} term.csv --links=-${flags}`);
    return server.as(tokenOf(links.trim().split(",").at(-1)));
  };
  await publish("art", "$CATEGORY: Line\n1 + 1? {#2}\n\n$CATEGORY: Colour\n2 + 2? {#4}");
  await publish("music", "1 + 1? {#2}");
  const ann = await enrol("art", "pupil1,Ann,ann@example.org,A", " --ttl=90d");
  const bo = await enrol("music", "pupil1,Bo,bo@example.org,A");
  assert.equal((await ann.call("GET", "/v1/courses/music/learners/pupil1")).status, 403);

  // A corrected cell is applied, and another person gets no link.
  await enrol("art", "pupil1,Ann,,B");
  assert.partialDeepStrictEqual(await ann.ok("GET", "/v1/courses/art/learners/pupil1"), {
    group: "B",
    profile: { email: "ann@example.org" },
  });
  write("term.csv", "id,name\npupil1,Anne");
  assert.match(await refusal("enrol art term.csv --links=term-links.csv"), /line 2: .*"Ann", not "Anne".*--rename/s);
  assert.doesNotMatch(read("term-links.csv"), /token/);
  assert.match(await stepwell("enrol art term.csv --rename"), /Corrected "pupil1": name/);

  // Neither a slip in an id nor one in a course passes for success.
  assert.match(await refusal("token revoke learner Pupil1"), /did you mean the learner "pupil1"/);
  assert.match(await refusal("token revoke mentor pupil1"), /did you mean the learner "pupil1"/);
  write("art.json", await stepwell("import music.gift --course art"));
  assert.match(await refusal("publish art.json"), /1 learner.*--drop-goals/);
  assert.equal((await stepwellJSON("publish art.json --drop-goals")).version, 2);

  // Each person is exported and erased alone.
  assert.match(await refusal("export learner pupil1"), /2 people hold this id/);
  assert.equal(JSON.parse(await stepwell("export learner pupil1 --course music")).courses.length, 1);
  assert.match(await refusal("erase pupil1 --yes"), /"Anne" <ann@example.org> in art and "Bo" <bo@example.org> in music/);
  await stepwell("erase pupil1 --yes --course art");
  assert.equal((await ann.call("GET", "/v1/courses/art/learners/pupil1")).status, 404);
  await bo.ok("GET", "/v1/courses/music/learners/pupil1");
});

test("a bank of 5,000 questions imports, publishes and serves", async () => {
  const question = (_, n) => `$CATEGORY: Unit ${n % 20}\n${n} + 1? {=${n + 1}#Yes. ~${n}#Add one. ~${n + 2} ~none}\n`;
  await publish("large", Array.from({ length: 5000 }, question).join("\n"));
  write("one.csv", "id,name\nbo,Bo");
  const links = await stepwell("enrol large one.csv --links=-");
  const link = links.trim().split(",").at(-1);
  const learner = new Learner({ server, path: "/v1/courses/large" }, "bo", tokenOf(link));

  const { task } = await learner.get();
  const answers = {};
  for (const { id, prompt, options } of task.questions) {
    const sum = Number.parseInt(prompt, 10) + 1;
    answers[id] = options.find(({ text }) => text === String(sum)).id;
  }
  const { evaluation } = await learner.quiz(task.id, answers);
  assert.equal(evaluation.score, 1);
});

test("exit codes tell a refusal from a service that does not answer", async () => {
  assert.equal((await attempt("export report missing")).code, 1);
  assert.equal((await attempt(`doctor --retries=0 --url=http://127.0.0.1:${await freePort()}`)).code, 3);
});

test("the JSON Schema takes every course file that we ship, and finds a misspelt key", async () => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(await stepwell("schema")));
  await stepwell("init new");
  const starter = parse(read("new/course.yaml"));
  const sample = join(ROOT, "courses/first-website");
  const sampleFiles = readdirSync(sample).map((name) => parse(readFileSync(join(sample, name), "utf8")));
  for (const file of [fractions, starter, ...sampleFiles]) {
    assert.ok(fits(file), JSON.stringify(fits.errors));
  }
  assert.ok(!fits({ ...fractions, policy: { passmark: 0.5 } }));
});
