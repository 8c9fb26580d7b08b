// What the pages do when the network, a deploy or the server lets them down.
import { expect, expectHeading, follow, learnerLink, openWithEveryScreen, press, question, test } from "./fixtures.js";

test("a screen that fails to load says so, and loads on another try", async ({ page, context, course, look }) => {
  const learner = await course.enrol();
  // A deploy takes away the files that an open tab knows.
  await page.route("**/assets/ProfileScreen-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(learnerLink(learner));
  await question(page, 2).getByLabel("Answer").fill("href");
  await follow(page, "Profile");
  await expect(page.getByRole("alert")).toContainText("This screen could not be loaded.");
  await look("screen-failed");
  await page.unrouteAll();

  await context.setOffline(true);
  await press(page, "Try again");
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await context.setOffline(false);
  await press(page, "Try again");
  await expectHeading(page, "Profile");
  await page.goBack();
  await expect(question(page, 2).getByLabel("Answer")).toHaveValue("href");
});

test("a screen that was never opened works offline", async ({ page, context, course }) => {
  const learner = await course.enrol();
  await openWithEveryScreen(page, learner);

  await context.setOffline(true);
  await follow(page, "Progress");
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await follow(page, "Messages");
  await page.getByLabel("Your question").fill("Which editor should I use to write code?");
  await press(page, "Send");
  await expect(page.getByText("No connection.")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText("Any plain-text editor works.")).toBeVisible();
});

test("a read that is refused says why, and is repeated only on request", async ({ page, course }) => {
  // With no zone the page would report one, and read the records again after that change.
  const learner = await course.enrol({ timeZone: "UTC" });
  await page.goto(learnerLink(learner));
  let reads = 0;
  await page.route("**/model", (route) => {
    reads++;
    return route.fulfill({ status: 429, json: { code: "rate_limited", detail: "too many requests" } });
  });
  await follow(page, "Progress");
  await expect(page.getByRole("alert")).toContainText("That was too many requests in a short time.");
  expect(reads).toBe(1);

  // A code that the page has no phrase for is told in the server's words.
  await page.route("**/model", (route) => route.fulfill({ status: 409, json: { code: "eclipse", detail: "the sun is hidden" } }));
  await press(page, "Try again");
  await expect(page.getByRole("alert")).toContainText("the sun is hidden");
  await page.unrouteAll();
  await press(page, "Try again");
  await expectHeading(page, "Skills");
});

test("a kind of question that the page does not know is not passed off as another", async ({ page, course, look }) => {
  const learner = await course.enrol();
  await page.route(/\/(learners|evaluations)\/[^/]+$/, async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    const { questions } = json.task ?? json;
    if (questions?.length > 0) questions[0].type = "hologram";
    await route.fulfill({ response, json });
  });
  await page.goto(learnerLink(learner));
  await expect(question(page, 1)).toContainText("This page cannot show this kind of question.");
  await expect(question(page, 1).getByRole("radio")).toHaveCount(0);
  await look("unknown-kind");

  const { task } = await learner.get();
  const answers = [{ questionId: task.questions[0].id, answer: task.questions[0].options[0].id }];
  await learner.send("QUIZ_COMPLETED", task.id, { answers });
  await follow(page, "Tasks");
  await follow(page, task.title);
  await expect(page.getByText("This page cannot show an answer of this kind.")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
