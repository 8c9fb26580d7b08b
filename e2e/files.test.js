// A course's own files, from an author's folder to a learner's browser.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../tools/wrangler.ts";
import { run } from "./support/cli.js";
import { assertProblem, Course } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";
import { ADMIN_TOKEN } from "./support/server.js";

const BYTES_MAX = 2 * 2 ** 20;

/** Returns a published course with a folder of its own, and the means to change and publish that. */
async function authorsFolder(t) {
  const { server } = await withoutLLM();
  const course = await Course.publish(server);
  const folder = mkdtempSync(join(tmpdir(), "stepwell-files-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "files"));
  const write = (name, content) => writeFileSync(join(folder, name), content);
  write("course.json", JSON.stringify(course.content));
  const env = { STEPWELL_URL: server.url, STEPWELL_TOKEN: ADMIN_TOKEN };
  const publish = (...flags) => run(CLI, ["publish", folder, ...flags], { env });
  return { course, folder, write, publish };
}

function read(learner, name, headers = {}) {
  const { url, token } = learner.client;
  return fetch(`${url}${learner.course.path}/files/${encodeURIComponent(name)}`, {
    headers: { Authorization: `Bearer ${token}`, ...headers },
  });
}

test("publishing sends what has changed, and removes only when asked", async (t) => {
  const { course, folder, write, publish } = await authorsFolder(t);
  const largest = randomBytes(BYTES_MAX);
  write("files/bài nghe #1.mp3", largest);
  write("files/line.svg", "<svg/>");
  const first = await publish();
  assert.match(first.stdout, /sent 2 files/, first.stderr);
  assert.match(first.stderr, /course\.json:1:\d+: note: .*no LLM is set up, so this work goes to a mentor/);
  assert.doesNotMatch((await publish()).stdout, /sent/);

  const learner = await course.enrol();
  const recording = await read(learner, "bài nghe #1.mp3");
  assert.equal(recording.headers.get("content-type"), "audio/mpeg");
  assert.ok(largest.equals(await recording.bytes()));
  assert.equal((await read(learner, "bài nghe #1.mp3", { "If-None-Match": recording.headers.get("etag") })).status, 304);

  write("files/line.svg", "<svg></svg>");
  rmSync(join(folder, "files/bài nghe #1.mp3"));
  const second = await publish();
  assert.match(second.stdout, /sent 1 file\n/);
  assert.match(second.stderr, /keeps 1 file/);
  const picture = await read(learner, "line.svg");
  assert.match(picture.headers.get("content-security-policy"), /^sandbox;/);
  assert.equal(await picture.text(), "<svg></svg>");

  assert.match((await publish("--prune")).stdout, /removed 1 file/);
  assertProblem(await learner.client.call("GET", `${course.path}/files/b%C3%A0i%20nghe%20%231.mp3`), 404, "file_not_found");
  const [only, ...others] = await course.server.admin.list(`${course.path}/files`);
  assert.deepEqual([only.name, others], ["line.svg", []]);
  assertProblem(
    await course.server.admin.call("PUT", `${course.path}/files/a.png`, randomBytes(BYTES_MAX + 1)),
    413,
    "too_large",
  );
});

test("a course that is refused replaces no picture of the live one", async (t) => {
  const { course, write, publish } = await authorsFolder(t);
  write("files/line.svg", "<svg/>");
  await publish();
  const learner = await course.enrol();

  write("course.json", JSON.stringify({ ...course.content, goals: [{ ...course.content.goals[0], id: "another" }] }));
  write("files/line.svg", "<svg></svg>");
  assert.match((await publish()).stderr, /Nothing is published/);
  assert.equal(await (await read(learner, "line.svg")).text(), "<svg/>");
});
