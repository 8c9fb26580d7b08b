// What a learner and a mentor may change of an enrolment.
import { Course, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, mentorLink, press, test } from "./fixtures.js";

test.use({ timezoneId: "America/Lima" });

const isZoneReport = (request) => request.postData()?.includes("timeZone") ?? false;

/** Opens the profile, and returns how many zones the page had reported by the time that a save was answered. */
async function zonesReportedOnOpening(page, link) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(link);
  await follow(page, "Profile");
  await page.getByLabel("Interests").fill(`chess ${requests.length}`);
  await press(page, "Save");
  await expect(page.getByText("Saved.")).toBeVisible();
  return requests.filter(isZoneReport).length;
}

test("the device's zone is reported only for a learner who has none", async ({ page, course }) => {
  const without = await course.enrol();
  expect(await zonesReportedOnOpening(page, learnerLink(without))).toBe(1);
  await expect(page.getByLabel("Time zone")).toHaveValue("America/Lima");

  const withZone = await course.enrol({ timeZone: "Asia/Tokyo" });
  await page.goto("about:blank");
  expect(await zonesReportedOnOpening(page, learnerLink(withZone))).toBe(0);
  expect((await withZone.get()).profile.timeZone).toBe("Asia/Tokyo");
});

test("a zone that the server refuses is passed over, and not sent again", async ({ page, course }) => {
  const learner = await course.enrol();
  await page.addInitScript(() => {
    Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ timeZone: "Mars/Olympus" });
  });
  expect(await zonesReportedOnOpening(page, learnerLink(learner))).toBe(1);
  await expect(page.getByRole("alert")).toBeHidden();
  await page.goto("about:blank");
  expect(await zonesReportedOnOpening(page, learnerLink(learner))).toBe(0);
});

test("an older form undoes nothing that another device has saved", async ({ page, course }) => {
  const learner = await course.enrol({ name: "Ann", timeZone: "Asia/Tokyo", email: "ann@example.org" });
  await page.goto(learnerLink(learner));
  await follow(page, "Profile");
  await expect(page.getByRole("textbox", { name: "E-mail" })).toHaveValue("ann@example.org");
  await page.getByLabel("Interests").fill("chess");
  await learner.send("PROFILE_UPDATED", undefined, { name: "Anna", timeZone: "Europe/Berlin" });
  const saved = page.waitForRequest((request) => request.postData()?.includes("chess") ?? false);
  await press(page, "Save");
  expect((await saved).postDataJSON().data).toEqual({ interests: ["chess"] });
  await expect(page.getByLabel("Name")).toHaveValue("Anna");
});

test("a learner adds a goal and an address, and a mentor takes a goal away", async ({ page, server, look }) => {
  const goals = [
    { id: "cook", title: "Scale a recipe", tasks: ["recipe"] },
    { id: "compare", title: "Compare fractions", tasks: ["recipe"] },
  ];
  const course = await Course.publish(server, { goals, tasks: openTasks() });
  const learner = await course.enrol({ name: "Test learner" }, undefined, { goals: ["cook"] });
  await page.goto(learnerLink(learner));
  await follow(page, "Profile");
  await page.getByRole("textbox", { name: "E-mail" }).fill("ann at example");
  await press(page, "Save");
  await expect(page.getByText("Give one address")).toBeVisible();
  await page.getByRole("textbox", { name: "E-mail" }).fill("ann@example.org ");
  await press(page, "Save");
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByText("Only a mentor can take a goal away.").scrollIntoViewIfNeeded();
  await look("goals");
  await press(page, "Add this goal");
  await expect(page.getByRole("listitem")).toHaveText(["Scale a recipe", "Compare fractions"]);

  await server.admin.ok("PUT", learner.path, { learnerId: learner.id, profile: { name: "Test learner" }, group: "evening" });
  await page.goto(mentorLink(course));
  await expectHeading(page, "Today");
  await page.goto(`${server.url}/mentor/#/learner/${learner.id}`);
  await expect(page.getByText("ann@example.org")).toBeVisible();
  await page.getByText("Goals and start").click();
  await expect(page.getByText("Corrected by the roster: group")).toBeVisible();
  await page.getByLabel("Scale a recipe").uncheck();
  await page.getByLabel("Compare fractions").uncheck();
  await press(page, "Save");
  await expect(page.getByText("Leave at least one goal.")).toBeVisible();
  await page.getByLabel("Compare fractions").check();
  await page.getByLabel("Start, in your own time zone").fill("2040-01-31T09:00");
  await press(page, "Save");
  await expect(page.getByText("Saved.")).toBeVisible();
  await expect(page.getByLabel("Start, in your own time zone")).toHaveValue("2040-01-31T09:00");
  await look("enrolment");
  const changed = await learner.get();
  expect(changed.goals).toEqual(["compare"]);
  expect(new Date(changed.startsAt)).toEqual(new Date("2040-01-31T14:00Z"));
});

test("a learner who is withdrawn is not told to take a break", async ({ page, course, look }) => {
  const learner = await course.enrol();
  await learner.fromMentor("WITHDRAWN");
  await page.goto(learnerLink(learner));
  await expectHeading(page, "No new tasks");
  await expect(page.getByText("A mentor can bring you back.")).toBeVisible();
  await look("withdrawn");
});
