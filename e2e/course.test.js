import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleCourse } from "../tools/demo.ts";
import { Course } from "./support/client.js";
import { Mock } from "./support/mock.js";
import { Server } from "./support/server.js";

test("the sample course can be finished with no LLM and no mentor, once the site is published", async (t) => {
  const [server, web] = [await Server.start({ ALLOW_PRIVATE_FETCH: true }), await Mock.start()];
  t.after(() => web.stop());
  t.after(() => server.stop());
  const course = await Course.publish(server, {}, sampleCourse());
  const learner = await course.enrol();
  const player = learner.player(1);
  assert.equal(await player.play(100), "ASSIGN_TASK");

  const page = (body) => ({ headers: { "Content-Type": "text/html" }, body });
  web.on("/", page(player.page().replace("garden.jpg", "C:\\site\\garden.jpg")), page(player.page()));
  player.site = `${web.url}/`;
  assert.equal(await player.play(100), "DONE");
  assert.deepEqual(
    (await learner.list("evaluations")).filter((e) => e.taskId === "publish").map((e) => e.outcome),
    ["REVISE", "PASS"],
  );
  assert.equal((await learner.get()).awaitingGrade, false);
});
