// Input at each stated limit of size stays within an isolate's memory. Each case has a workerd of its own, and reports its peak.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CLI } from "../../tools/wrangler.ts";
import { ADMIN_TOKEN } from "../bench/target.ts";
import { succeed } from "../support/cli.js";
import { Course, eventually, fractions, openTasks } from "../support/client.js";
import { html, Mock } from "../support/mock.js";
import { checkPeak } from "../support/peak.js";
import { Server } from "../support/server.js";
import { startSchool } from "./school.js";
import { JSON_SHAPES, many, YAML_SHAPES } from "./shapes.js";

const KB = 2 ** 10;
const MB = 2 ** 20;

/** A large instance is replaced only when it is idle, which a busy one never is. This keeps a call under way until it is ended. */
function keepBusy({ url, token }) {
  const headers = { Authorization: `Bearer ${token}` };
  const slow = request(`${url}/v1/tokens`, { method: "POST", headers }, (reply) => reply.resume());
  slow.write('{"role": "learner", "subject": "slow"');
  return () => new Promise((resolve) => slow.on("close", resolve).end("}"));
}

function withinMemory(what, work) {
  test(what, async (t) => {
    const school = await startSchool({ ALLOW_PRIVATE_FETCH: "true" });
    t.after(() => school.workerd.stop());
    const release = keepBusy(school.admin);
    try {
      await work(school, t);
    } finally {
      await release();
    }
    t.diagnostic(`${await checkPeak(school.admin)} MB`);
  });
}

/** Publishes three versions. A learner opens a quiz in each, and all go on working, so that every version is in use. */
async function publishOverLearners(school, write) {
  const course = await Course.publish(school);
  const learners = [];
  for (const title of ["First", "Second", "Third"]) {
    await school.admin.ok("PUT", course.path, write({ ...course.content, title }));
    learners.push(await course.enrol());
    await learners.at(-1).send("TASK_STARTED", fractions.diagnostic);
    for (const learner of learners) await learner.get();
  }
  for (const learner of learners) await learner.quiz(fractions.diagnostic);
  return course;
}

describe("8 MB of JSON", () => {
  for (const [shape, changes] of Object.entries(JSON_SHAPES)) {
    withinMemory(shape, (school) => publishOverLearners(school, (content) => ofFullSize({ ...content, ...changes() })));
  }
});

function ofFullSize(content) {
  const text = JSON.stringify(content);
  assert.ok(text.length > 7.5 * MB, `the course has only ${text.length} bytes`);
  return text;
}

describe("1 MB of YAML", () => {
  for (const [shape, write] of Object.entries(YAML_SHAPES)) {
    withinMemory(shape, (school) => publishOverLearners(school, write));
  }
});

describe("beside a course of 8 MB", () => {
  /** Gives work a course that is as large as can be, and in memory. */
  function besideALargeCourse(what, work) {
    withinMemory(what, async (school, t) => {
      const course = await Course.publish(school, { ...JSON_SHAPES["long prompts"](), tasks: openTasks() });
      await work(course, await course.enrol(), t);
    });
  }

  const noise = (bytes) => randomBytes(bytes).toString("base64").slice(0, bytes);
  const together = (count, work) => Promise.all(many(count, work));

  function stepwell({ admin }, ...args) {
    return succeed(CLI, args, { env: { STEPWELL_URL: admin.url, STEPWELL_TOKEN: ADMIN_TOKEN } });
  }

  /** Has a learner store as much as a day's share allows. */
  async function filledWithNotes(learner) {
    let saved = 0;
    while (saved < 120 && (await learner.post({ type: "WORK_SAVED", data: { notes: noise(63 * KB) } })).status === 200) saved++;
    assert.ok(saved > 60, `only ${saved} notes were taken`);
    return learner;
  }

  function scratchFolder(t) {
    const folder = mkdtempSync(join(tmpdir(), "stepwell-soak-"));
    t.after(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  besideALargeCourse("files of 2 MB, sent 30 at once and read 30 at once", async (course, learner) => {
    const picture = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), randomBytes(2 * MB - 9)]);
    const path = (n) => `${course.path}/files/${n}.png`;
    await together(30, (n) => course.server.admin.ok("PUT", path(n), Buffer.concat([picture, Buffer.of(n)])));
    await together(30, async (n) => {
      const reply = await fetch(learner.client.url + path(n), { headers: { Authorization: `Bearer ${learner.client.token}` } });
      assert.ok(picture.equals((await reply.bytes()).subarray(0, -1)));
    });
  });

  besideALargeCourse("events of 512 KB with a link to 2 MB of HTML, 40 at once", async (course, _, t) => {
    const site = await Mock.start();
    t.after(() => site.stop());
    site.on("/", html("<p>A recipe.</p>".repeat((2 * MB) / 16)));
    await together(40, async () => {
      const learner = await course.enrol();
      const deliverables = { site: `${site.url}/`, notes: noise(511 * KB) };
      const { evaluation } = await learner.send("TASK_SUBMITTED", "recipe", { deliverables });
      await eventually("the link to be read", async () => (await learner.evaluation(evaluation.id)).snapshots);
    });
  });

  besideALargeCourse("other courses of 8 MB, published 6 at once", async (course) => {
    // The files are ready first, so that they arrive together.
    const files = many(6, (n) => JSON.stringify({ ...course.content, id: `other${n}` }));
    await together(6, (n) => course.server.admin.ok("PUT", `/v1/courses/other${n}`, files[n]));
  });

  besideALargeCourse("its source, read 6 at once", async (course) => {
    await together(6, () => course.server.admin.ok("GET", `${course.path}/source`));
  });

  besideALargeCourse("backups of 8 MB, taken and restored 6 at once", async (course) => {
    const { admin } = course.server;
    const paths = await together(6, async () => `/v1/learners/${(await filledWithNotes(await course.enrol())).id}/backup`);
    const backups = await together(6, (n) => admin.ok("GET", paths[n]).then(JSON.stringify));
    await together(6, (n) => admin.ok("PUT", `${paths[n]}?replace=true`, backups[n]));
  });

  besideALargeCourse("full pages, and backups of 8 MB", async (course, learner, t) => {
    const { admin } = course.server;
    await filledWithNotes(learner);
    await together(5, () => admin.list(`${learner.path}/events?limit=200`));

    const backup = await admin.ok("GET", `/v1/learners/${learner.id}/backup`);
    const folder = scratchFolder(t);
    await stepwell(course.server, "backup", "--all", "-o", folder);
    await admin.ok("DELETE", `/v1/learners/${learner.id}`);
    await admin.ok("PUT", `/v1/learners/${learner.id}/backup`, backup);

    const second = await startSchool();
    t.after(() => second.workerd.stop());
    await stepwell(second, "restore", folder);
    t.diagnostic(`${await checkPeak(second.admin)} MB where the school was restored`);
  });

  besideALargeCourse("a roster of the longest rows, and its report", async (course, _, t) => {
    const long = "𝒙".repeat(190);
    const rows = many(500, (n) => `${String(n).padEnd(128, "i")},${long},${long},${many(20, (i) => i + long).join(";")}\n`);
    const roster = join(scratchFolder(t), "roster.csv");
    writeFileSync(roster, `id,name,group,interests\n${rows.join("")}`);
    await stepwell(course.server, "enrol", course.id, roster);
    await eventually(
      "the roster",
      async () => (await course.mentor.list(`${course.path}/learners?limit=200`)).length > rows.length,
    );
    await course.mentor.ok("GET", `${course.path}/report.csv`);
  });
});

// Only `make dev` lets a test run the cron job.
test("a calibration over 100,000 pieces of evidence, beside two versions of 8 MB", async (t) => {
  const server = await Server.start({ RATE_LIMIT_PER_MINUTE: 100_000 });
  t.after(() => server.stop());
  const release = keepBusy(server.admin);
  const changes = JSON_SHAPES["long ids"]();
  const pool = changes.questions.slice(-1000).map(({ id }) => id);
  const tasks = [...openTasks(), { id: "long", type: "quiz", title: "L", questions: pool, pick: 100 }];
  const course = await Course.publish(server, { ...changes, tasks });
  for (let n = 0; n < 100; n++) await (await course.enrol()).quiz("long");
  await server.admin.ok("PUT", course.path, { ...course.content, title: "Second" });
  await eventually("a calibration", async () => {
    assert.ok((await fetch(`${server.url}/cdn-cgi/handler/scheduled`)).ok);
    return (await course.mentor.ok("GET", `${course.path}/insights`)).calibration;
  });
  await release();
  t.diagnostic(`${await checkPeak(server.admin)} MB`);
});
