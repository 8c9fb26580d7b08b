// Signing in and out, on shared computers and on several devices.
import { Course } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, mentorLink, press, question, test } from "./fixtures.js";

const FIRST_TASK = "Where are you now?";

const dialog = (page) => page.getByRole("dialog");
const storage = (page) => page.evaluate(() => JSON.stringify(localStorage));
const expectDeadLink = (page) => expect(page.getByText("Your link no longer works.")).toBeVisible();
const expectSignedOut = (page) => expect(page.getByText("You are signed out.")).toBeVisible();

async function open(page, link) {
  await page.goto(link);
  await expectHeading(page, FIRST_TASK);
}

async function askToSignOut(page) {
  await follow(page, "Profile");
  await press(page, "Sign out");
}

test("signing out kills the link and every tab here, and no other device", async ({ page, context, browser, course, look }) => {
  const learner = await course.enrol();
  const link = learnerLink(learner);
  const otherDevice = await browser.newPage();
  await open(otherDevice, link);
  await open(page, link);
  expect(await storage(page)).not.toContain(learner.client.token);
  const otherTab = await context.newPage();
  await open(otherTab, link);
  await question(page, 2).getByLabel("Answer").fill("a private draft");

  await askToSignOut(page);
  await expect(dialog(page)).toContainText("you will need a new link from your teacher");
  await look("sign-out");
  await press(page, "Stay signed in");
  await expect(dialog(page)).toBeHidden();
  await press(page, "Sign out");
  await press(dialog(page), "Sign out");
  await expectSignedOut(page);
  await expect(otherTab.getByLabel("Sign-in link")).toBeVisible();
  expect(await storage(page)).not.toContain(learner.id);

  await page.goBack();
  await expect(page.getByLabel("Sign-in link")).toBeVisible();
  await page.goto(link);
  await expectDeadLink(page);
  await expect(page.getByText(`Contact: ${course.content.contact}`)).toBeVisible();
  await look("dead-link");

  // The other device goes on, even if its owner opens the dead link there out of habit.
  await follow(otherDevice, "Profile");
  await open(otherDevice, link);
  await otherDevice.close();
});

test("signing out kills each link that the person opened in this browser", async ({ page, server, course }) => {
  const learner = await course.enrol();
  const { token } = await server.admin.ok("POST", "/v1/tokens", { role: "learner", subject: learner.id, courses: [course.id] });
  const links = [learnerLink(learner), learnerLink({ course, client: { token } })];
  for (const link of links) {
    await open(page, link);
    await follow(page, "Profile");
    await expectHeading(page, "Profile");
  }
  await press(page, "Sign out");
  await press(dialog(page), "Sign out");
  await expectSignedOut(page);
  for (const client of [learner.client, server.as(token)]) expect((await client.call("GET", learner.path)).status).toBe(401);
});

test("offline, nobody is told that they are signed out, and unsent work goes first", async ({ page, course, look }) => {
  const learner = await course.enrol({ timeZone: "UTC" });
  await open(page, learnerLink(learner));
  await page.route("**/v1/**", (route) => route.abort());
  await question(page, 2).getByLabel("Answer").fill("href");
  await press(page, "Hand in");
  await press(page, "Hand in anyway");
  await askToSignOut(page);
  await expect(dialog(page)).toContainText("It will be sent first.");
  await press(dialog(page), "Sign out");
  await expect(dialog(page)).toContainText("You are still signed in, and your link still works.");
  await look("sign-out-offline");
  await learner.get();

  await page.unrouteAll();
  await press(dialog(page), "Try again");
  await expectSignedOut(page);
  expect(await course.mentor.list(`${learner.path}/evaluations`)).toHaveLength(1);
});

test("a link that is opened with no connection waits for one, and is never stored", async ({ page, course }) => {
  const learner = await course.enrol();
  await page.route("**/v1/sessions", (route) => route.abort());
  await page.goto(learnerLink(learner));
  await expect(page.getByText("No connection.")).toBeVisible();
  expect(page.url() + (await storage(page))).not.toContain(learner.client.token);
  await page.unrouteAll();
  await expectHeading(page, FIRST_TASK);
});

test("a link that an earlier release stored is traded for a session", async ({ page, server, course }) => {
  const learner = await course.enrol();
  const kept = { role: "learner", subject: learner.id, course: course.id, token: learner.client.token };
  await page.goto(server.url);
  await page.evaluate((session) => localStorage.setItem("session/learner", JSON.stringify(session)), kept);
  await page.reload();
  await expectHeading(page, FIRST_TASK);
  await learner.client.ok("DELETE", "/v1/sessions/current");
  await page.reload();
  await expectHeading(page, FIRST_TASK);
});

test("a link for another person's course says so", async ({ page, server, course }) => {
  const learner = await course.enrol({ name: "One person" });
  const otherCourse = await Course.publish(server);
  await otherCourse.enrol({ name: "Someone else" }, learner.id);
  await page.goto(learnerLink({ course: otherCourse, client: learner.client }));
  await expect(page.getByText("Your link is for another course or another person.")).toBeVisible();
});

test("a mentor signs out", async ({ page, course }) => {
  await page.goto(mentorLink(course));
  await press(page, "Sign out");
  await expect(dialog(page)).toContainText("whoever runs Stepwell");
  await press(dialog(page), "Sign out");
  await expectSignedOut(page);
  await expect.poll(async () => (await course.mentor.call("GET", course.path)).status).toBe(401);
});
