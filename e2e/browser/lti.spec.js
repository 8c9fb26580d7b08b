import { Course } from "../support/client.js";
import { LMS } from "../support/lms.js";
import { test as base, expect, expectHeading, follow, press, question } from "./fixtures.js";

const test = base.extend({
  lms: async ({ server }, use) => {
    const lms = await LMS.register(await Course.publish(server));
    await use(lms);
    lms.stop();
  },
});

/** Opens a page of the platform's, and returns its frame. */
async function launch(page, lms, options) {
  await page.goto(lms.pageThatLaunches(options));
  return page.frameLocator("iframe");
}

/** Gets two of three right, and waits for the platform to hear of that. */
async function handInAndSeeGrade(frame, lms) {
  await expectHeading(frame, "Where are you now?");
  await question(frame, 1).getByLabel("1/3").check();
  await question(frame, 2).getByLabel("1/6").check();
  await question(frame, 3).getByLabel("Answer").fill("0.5");
  await press(frame, "Hand in");
  await expect(frame.getByText("Right answers: 2 of 3.")).toBeVisible();
  await expect
    .poll(() => lms.scores.map(({ userId, scoreGiven }) => [userId, Math.round(scoreGiven)]))
    .toEqual([["Learner", 67]]);
}

/** Chromium always keeps a partitioned cookie, so a relay drops a frame's cookies, as a stricter browser would. */
async function withholdCookiesFromFrames(page, lms) {
  lms.loginSite = lms.url;
  lms.when(
    ({ url }) => /^\/(v1\/)?lti\//.test(url),
    async ({ url, headers: { "sec-fetch-dest": destination } }) => {
      const response = await fetch(lms.tool + url, { headers: { "Sec-Fetch-Dest": destination }, redirect: "manual" });
      const passed = ["content-type", "content-security-policy", "location", destination !== "iframe" && "set-cookie"];
      const headers = [...response.headers].filter(([name]) => passed.includes(name)).flat();
      return { status: response.status, headers, body: await response.text() };
    },
  );
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    if (top !== self) Object.defineProperty(window, "localStorage", { get: refuse });
  });
}

test("a learner works in a platform's frame, and no other site can frame that page", async ({ page, context, lms }) => {
  const frame = await launch(page, lms, { task: "start" });
  await handInAndSeeGrade(frame, lms);

  // The same server is another origin under its number.
  const stranger = await context.newPage();
  for (const address of [page.frames()[1].url(), `${lms.tool}/`]) {
    const refusal = stranger.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await stranger.goto(lms.url + lms.pathThatFrames(address));
    await refusal;
  }
});

test("with no cookies in the frame, the platform's storage lets the learner in", async ({ page, context, lms }) => {
  await withholdCookiesFromFrames(page, lms);
  const frame = await launch(page, lms, { task: "start", storage: true });
  await handInAndSeeGrade(frame, lms);
  expect(await context.cookies()).toEqual([]);
});

test("with no cookies in the frame and no storage, a new window does", async ({ page, context, lms, look }) => {
  await withholdCookiesFromFrames(page, lms);
  const frame = await launch(page, lms, { task: "start" });
  await expect(frame.getByText("does not let Stepwell sign you in")).toBeVisible();
  await look("lti-new-window");
  const [opened] = await Promise.all([context.waitForEvent("page"), follow(frame, "Open in a new window")]);
  await handInAndSeeGrade(opened, lms);
  expect(new URL(opened.url()).pathname).toBe("/");
});

test("a teacher adds a link, fetches the roster and sends a refused grade again", async ({ page, lms, look }) => {
  const frame = await launch(page, lms, { role: "Instructor", deepLinking: true, locale: "ru" });
  await expect(frame.getByRole("button", { name: "Весь курс" })).toBeVisible();
  await look("lti-choice");
  await press(frame, "Comparing");
  await expect(frame.getByText("The link is added.")).toBeVisible();
  expect(lms.items).toMatchObject([{ custom: { task: "comparing" }, lineItem: { scoreMaximum: 100 } }]);

  await launch(page, lms, { task: "gone" });
  await expect(frame.getByText("Please tell your teacher.")).toBeVisible();
  await look("lti-refusal");

  const posted = lms.on("/column/scores", { status: 422, body: "This course has concluded." }, {});
  await launch(page, lms, { task: "parts" });
  await press(frame, "I have read this");
  await expect.poll(() => lms.course.mentor.list(`${lms.course.path}/lti/refusals`)).toHaveLength(1);

  await launch(page, lms, { role: "Instructor" });
  await follow(frame, "Some grades did not arrive");
  await expect(frame.getByText("This course has concluded.")).toBeVisible();
  await look("lti-console");
  await press(frame, "Send again");
  await expect.poll(() => posted).toHaveLength(2);
  await press(frame, "Fetch the roster: Class 5b");
  await expect(frame.getByText("Finished", { exact: true })).toBeVisible();
  await look("lti-roster");
  await follow(frame, "Cohort");
  await expect(frame.getByText("Bo Lee")).toBeVisible();
});
