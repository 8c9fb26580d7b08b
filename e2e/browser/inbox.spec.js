// Working through the inbox: by keyboard, and beside another mentor.
import { Course, openTasks } from "../support/client.js";
import { expect, follow, mentorLink, press, test } from "./fixtures.js";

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
    // The score is left before the server replies, so that a quick J is not typed into it.
    const { promise: mayReply, resolve: reply } = Promise.withResolvers();
    await page.route("**/events", (route) => mayReply.then(() => route.continue()), { times: 1 });
    await page.keyboard.type(`${80 + index}\n`);
    await expect(pane).toBeFocused();
    reply();
    await expect(pane.getByText(`Passed · ${80 + index}%`)).toBeVisible();
  }
  for (const [index, { learner, id }] of essays.entries()) expect((await learner.graded(id)).score).toBe((80 + index) / 100);

  await follow(page, "Inbox");
  await expect(page.getByText("Nothing here needs you.")).toBeVisible();
  await page.route("**/tickets?*", (route) => route.fulfill({ status: 503, json: { code: "unavailable" } }));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("alert")).toContainText("The server has not answered since.");
  await look("inbox-stale");
});

test("two mentors race on one ticket, and a learner writes meanwhile", async ({ page, browser, server, look }) => {
  const course = await publish(server);
  const { learner, id } = await handInEssay(course, "Ann Roe");
  await learner.fromMentor("MENTOR_GRADED", { evaluationId: id, marks: [{ id: "why", score: 0.2 }] });
  await learner.send("APPEAL_REQUESTED", undefined, { evaluationId: id, text: "I did say that they get smaller." });
  await learner.player(1).ask("Can I talk to a mentor?");
  const appeal = await course.ticket(learner, "appeal");
  await course.ticket(learner, "support");
  const { link } = await server.admin.ok("PUT", `${course.path}/staff/maria`, { role: "mentor", name: "Maria Silva" });
  const other = await browser.newPage();
  for (const [tab, address] of [
    [page, mentorLink(course)],
    [other, link],
  ]) {
    await tab.goto(address);
    await follow(tab, "Appeals");
    await follow(tab, /^Ann Roe/);
    await expect(tab.getByText("I did say that they get smaller.").last()).toBeVisible();
  }

  await page.getByLabel("Score, 0 to 100").fill("0");
  await press(other, "Claim");
  await other.getByLabel("Score, 0 to 100").fill("90");
  await press(other, "Save marks");
  await expect(other.getByText("Marked by Maria Silva")).toBeVisible();
  await other.close();
  await press(page, "Save marks");
  const dialog = page.getByRole("dialog", { name: "Maria Silva has already settled this" });
  await expect(dialog).toContainText("The work now scores 90%.");
  await look("race");
  await press(dialog, "Cancel");
  await expect(page.getByRole("status").filter({ hasText: /^Resolved by Maria Silva/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /Claim|Take over/ })).toBeHidden();
  expect((await learner.evaluation(id)).score).toBe(0.9);
  await page.getByLabel("Score, 0 to 100").fill("80");
  await press(page, "Save marks");
  await press(dialog, "Replace the marks");
  await expect(page.getByText("Passed · 80%")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(appeal.id));

  await follow(page, "Today");
  await follow(page, "Questions to answer");
  await follow(page, /^Ann Roe/);
  const reply = page.getByLabel("Reply to the learner");
  await reply.fill("What about?");
  await learner.player(1).ask("I need a person: is the exam on Monday?");
  await press(page, "Send");
  await expect(reply).toHaveAccessibleDescription(/^The learner has written again/);
  await expect(page.getByRole("log")).toContainText("is the exam on Monday?");
  await look("learner-wrote");
  await reply.fill("I will find out.");
  await page.getByLabel("Resolve the ticket").uncheck();
  await press(page, "Send");
  await expect(page.getByRole("log")).toContainText("I will find out.");
  await expect(page.getByRole("button", { name: "Claim" })).toBeVisible();

  await server.admin.ok("DELETE", learner.path);
  await expect(page.getByText("This ticket is no longer here.")).toBeVisible();
  await expect(reply).toBeHidden();
});
