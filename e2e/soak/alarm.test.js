import { test } from "node:test";
import { Course, eventually } from "../support/client.js";
import { MISCHIEF, startSchool } from "./school.js";

test("an alarm that fails for longer than the platform retries still does its work", async (t) => {
  const school = await startSchool({}, MISCHIEF);
  t.after(() => school.workerd.stop());
  const course = await Course.publish(school);
  const learner = await course.enrol();
  await school.admin.ok("POST", "/v1/tokens/revocations", { role: "learner", subject: learner.id }); // see mischief.ts
  await learner.fromMentor("PROFILE_UPDATED", { name: "Renamed" });
  const synced = async () => (await school.admin.list(`${course.path}/learners`))[0].name === "Renamed";
  await eventually("the sync", synced, 220_000);
  t.assert.ok((await school.workerd.wasm()).generation > 7, "the alarm did not fail often enough");
});
