// Typed work is neither lost without a word, nor left in its box once it has been sent.
import { Course, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, openTask, press, test } from "./fixtures.js";

const QUIZ = { id: "twice", type: "quiz", title: "Twice", questions: ["dec2"] };

const notice = (page) => page.getByRole("region", { name: "This was not handed in" });
const isHandIn = (route) => route.request().postDataJSON().type === "QUIZ_COMPLETED";

async function typeAnAnswer(page, server) {
  const course = await Course.publish(server, { diagnostic: undefined, tasks: [...openTasks(), QUIZ] });
  const learner = await course.enrol({ timeZone: "UTC" });
  await page.goto(learnerLink(learner));
  await openTask(page, "Twice");
  await page.getByLabel("Answer").fill("0.7500");
  return learner;
}

async function expectKept(page, reason) {
  await expect(notice(page)).toContainText(reason);
  await page.getByText("See what you had written").click();
  await expect(notice(page).getByText("0.7500")).toBeVisible();
}

test("work that a second device overtakes is kept on show, and is not handed in again", async ({ page, server, look }) => {
  const learner = await typeAnAnswer(page, server);
  // The other device hands in just before this one, so this tab cannot hear of it first.
  await page.route("**/events", async (route) => {
    if (isHandIn(route)) await learner.quiz("twice", { dec2: "9" });
    await route.continue();
  });
  await press(page, "Hand in");
  await expect(page.getByText("Attempt 2")).toBeVisible();
  await expectKept(page, "This attempt is already over");
  await look("stranded");
  expect(await learner.list("evaluations")).toHaveLength(1);

  await page.unrouteAll();
  await page.getByLabel("Answer").fill("0.75");
  await press(page, "Hand in");
  await expect(page.getByText("Passed · 100%")).toBeVisible();
  await expect(notice(page)).toBeHidden();
});

test("so is work whose form goes with the news of that", async ({ page, server }) => {
  const learner = await typeAnAnswer(page, server);
  await learner.quiz("twice", { dec2: "9" });
  await expectKept(page, "The task changed while you were working on it");
  await press(page, "Dismiss");
  await expect(notice(page)).toBeHidden();
});

test("so is work that is refused from the outbox after a reload", async ({ page, server }) => {
  const learner = await typeAnAnswer(page, server);
  await page.route("**/events", (route) => route.abort());
  await press(page, "Hand in");
  await expect(page.getByText("No connection.")).toBeVisible();
  await page.goto("about:blank");
  await page.unrouteAll();
  await learner.quiz("twice", { dec2: "9" });
  await page.goto(server.url);
  await expectKept(page, "This attempt is already over");
});

test("so is work on a task that a new version has changed", async ({ page, server }) => {
  const course = await Course.publish(server, { diagnostic: undefined, tasks: [...openTasks(), QUIZ] });
  const learner = await course.enrol({ timeZone: "UTC" });
  const reworded = (question) => (question.id === "dec2" ? { ...question, prompt: "Write three quarters anew." } : question);
  const newVersion = { ...course.content, questions: course.content.questions.map(reworded) };
  // The task is opened by its address and the report of typing is lost, so nothing ties the attempt to the version that was shown.
  await page.route("**/events", async (route) => {
    if (!isHandIn(route)) return route.abort();
    await server.admin.ok("PUT", course.path, newVersion);
    await expect.poll(async () => (await learner.get("/tasks/twice")).courseVersion).toBe(2);
    await route.continue();
  });
  await page.goto(learnerLink(learner));
  await follow(page, "Tasks");
  await page.goto(`${server.url}/#/task/twice`);
  await page.getByLabel("Answer").fill("0.7500");
  await press(page, "Hand in");
  await expect(page.getByText("Write three quarters anew.")).toBeVisible();
  await expectKept(page, "The course has changed since this task was opened.");
  await expect(page.getByLabel("Answer")).toHaveValue("0.7500");
});

test("leaving a task for later strands nothing", async ({ page, course }) => {
  const learner = await course.enrol();
  await page.goto(learnerLink(learner));
  await follow(page, "Now");
  await page.getByLabel("Answer").first().fill("href");
  await press(page, "Leave for later");
  await follow(page, "Profile");
  await expectHeading(page, "Profile");
  await expect(notice(page)).toBeHidden();
});

test("a question that is resent after a reload leaves its box", async ({ page, course }) => {
  await page.goto(learnerLink(await course.enrol()));
  await follow(page, "Messages");
  await page.route("**/support", (route) => route.abort());
  await page.getByLabel("Your question").fill("Which editor should I use to write code?");
  await press(page, "Send");
  await expect(page.getByText("No connection.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Your question")).toHaveValue("Which editor should I use to write code?");
  await page.unrouteAll();
  await expect(page.getByText("Any plain-text editor works.")).toBeVisible();
  await expect(page.getByLabel("Your question")).toHaveValue("");
});
