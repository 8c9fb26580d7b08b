// Each request is on the bill, so the learner's page reads only what may have changed. e2e/bench/open-page.ts mirrors it.
import { Course, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, press, question, test } from "./fixtures.js";

const QUIZ = { id: "one", type: "quiz", title: "One", questions: ["dec1"] };

test("the save that starts an attempt brings no reads, and later news is still heard", async ({ page, server }) => {
  const goals = [{ id: "g", title: "Decimals", tasks: [QUIZ.id] }];
  const course = await Course.publish(server, { diagnostic: undefined, goals, tasks: [...openTasks(), QUIZ] });
  const learner = await course.enrol({ timeZone: "UTC" });
  const requests = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.startsWith(learner.path)) return;
    const [, part = "learner"] = pathname.slice(learner.path.length).split("/");
    requests.push(request.postDataJSON()?.type ?? part);
  });
  const answered = (type) => page.waitForResponse((reply) => reply.request().postData()?.includes(type));
  await page.clock.install();
  await page.goto(learnerLink(learner));
  await expectHeading(page, QUIZ.title);
  await expect.poll(() => requests.toSorted()).toEqual(["course", "course", "learner", "messages"]);

  // The page waits a moment after it hears of a revision. Its clock stands still, so that a slow reply is never too late for that.
  await page.clock.pauseAt(Date.now() + 5000);
  requests.length = 0;
  const saved = answered("WORK_SAVED");
  await question(page, 1).getByLabel("Answer").fill("0.9");
  await page.clock.fastForward(2000);
  await (await saved).finished();
  await page.clock.resume();
  await page.clock.runFor(1000);
  expect(requests).toEqual(["WORK_SAVED"]);

  const viewed = answered("FEEDBACK_VIEWED");
  await press(page, "Hand in");
  const { quietRevisions } = await (await viewed).json();
  expect(quietRevisions).toEqual([(await learner.get()).revision]);

  // News that comes after a quiet revision is still read.
  await learner.fromMentor("MENTOR_REPLIED", { text: "Well tried." });
  await follow(page, "Messages");
  await expect(page.getByText("Well tried.")).toBeVisible();
  expect(requests.filter((request) => request === "FEEDBACK_VIEWED")).toHaveLength(1);
});
