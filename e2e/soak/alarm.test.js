import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, eventually } from "../support/client.js";
import { MISCHIEF, startSchool } from "./school.js";

/** The platform tries an alarm once, and then six times more. */
const PLATFORM_TRIES = 7;
/** The planted bug in testdata makes the alarm fail for 170 s. */
const PATIENCE_MS = 220_000;

test("an alarm that fails for longer than the platform retries still does its work", async (t) => {
  const school = await startSchool({}, MISCHIEF);
  t.after(() => school.workerd.stop());
  const course = await Course.publish(school);
  const learner = await course.enrol();

  // Revoking the learner's tokens sets off the planted bug.
  await school.admin.ok("POST", "/v1/tokens/revocations", { role: "learner", subject: learner.id });
  await learner.fromMentor("PROFILE_UPDATED", { name: "Renamed" });
  async function isSynced() {
    const [row] = await school.admin.list(`${course.path}/learners`);
    return row.name === "Renamed";
  }
  await eventually("the sync", isSynced, PATIENCE_MS);

  const { generation } = await school.workerd.wasm();
  assert.ok(generation > PLATFORM_TRIES, "the alarm did not fail often enough");
});
