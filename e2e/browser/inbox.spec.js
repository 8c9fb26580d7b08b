// Working through the inbox: by keyboard, and beside another mentor.
import { Course, openTasks } from "../support/client.js";
import { expect, follow, mentorLink, test } from "./fixtures.js";

const ESSAY = { id: "essay", type: "quiz", title: "Essay", questions: ["why"] };
const TICKETS = 3;

const publish = (server) => Course.publish(server, { diagnostic: undefined, tasks: [...openTasks(), ESSAY] });

async function handInEssay(course, name) {
  const learner = await course.enrol({ name });
  const { evaluation } = await learner.quiz("essay", { why: "The pieces get smaller." });
  return { learner, name, id: evaluation.id };
}

test("tickets are marked by keyboard alone, and the address keeps the place @desktop", async ({ page, server, look }) => {
  const course = await publish(server);
  const essays = [];
  for (let n = 1; n <= TICKETS; n++) essays.push(await handInEssay(course, `Writer ${n} of many`));
  await expect.poll(() => course.mentor.list(`${course.path}/tickets`)).toHaveLength(TICKETS);
  await page.goto(mentorLink(course));
  await follow(page, "Inbox");
  await page.getByLabel("Kind").selectOption("To mark");
  await expect(page.getByRole("link", { name: /^Writer/ })).toHaveCount(TICKETS);
  await page.keyboard.press("Escape");

  for (const [index, { name }] of essays.entries()) {
    const pane = page.getByRole("region", { name });
    const score = pane.getByLabel("Score, 0 to 100");
    await page.keyboard.press("j");
    await expect(score).toBeVisible();
    if (index === 1) {
      await page.reload();
      await expect(score).toBeVisible();
      await expect(page.getByLabel("Kind")).toHaveValue("grading");
    }
    await page.keyboard.press("a");
    await expect(pane.getByRole("button", { name: "Release" })).toBeVisible();
    await page.keyboard.press("s");
    if (index === 0) {
      await page.keyboard.type("0.8\n");
      await expect(score).toHaveAccessibleDescription(/^Did you mean 80\?/);
      await look("score-query");
      await page.keyboard.press("Control+a");
    }
    await page.keyboard.type(`${80 + index}\n`);
    await expect(pane.getByText(`Passed · ${80 + index}%`)).toBeVisible();
    await expect(pane).toBeFocused();
  }
  for (const [index, { learner, id }] of essays.entries()) expect((await learner.graded(id)).score).toBe((80 + index) / 100);

  await follow(page, "Inbox");
  await expect(page.getByText("Nothing here needs you.")).toBeVisible();
  await page.route("**/tickets?*", (route) => route.fulfill({ status: 503, json: { code: "unavailable" } }));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("alert")).toContainText("The server has not answered since.");
  await look("inbox-stale");
});
