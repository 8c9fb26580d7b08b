import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleCourse } from "../tools/demo.ts";
import { Course } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";
import { html, Mock } from "./support/mock.js";

test("the sample course can be finished with no LLM and no mentor, once the site is published", async (t) => {
  const { server } = await withoutLLM();
  const site = await Mock.start();
  t.after(() => site.stop());
  const course = await Course.publish(server, {}, sampleCourse());
  const learner = await course.enrol();
  const player = learner.player(1);
  assert.equal(await player.play(100), "ASSIGN_TASK");

  // At first the published page takes its picture from the learner's own disk.
  const flawedPage = player.page().replace("garden.jpg", "C:\\site\\garden.jpg");
  site.on("/", html(flawedPage), html(player.page()));
  player.site = `${site.url}/`;
  assert.equal(await player.play(100), "DONE");

  const evaluations = await learner.list("evaluations");
  const outcomes = evaluations.filter(({ taskId }) => taskId === "publish").map(({ outcome }) => outcome);
  assert.deepEqual(outcomes, ["REVISE", "PASS"]);
  assert.equal((await learner.get()).awaitingGrade, false);
});
