import { Course, openTasks } from "../support/client.js";
import { Mock } from "../support/mock.js";
import { expect, expectHeading, follow, learnerLink, mentorLink, press, test } from "./fixtures.js";

test("from a ticket to a reply, and around the cohort @desktop", async ({ page, course, look }) => {
  await page.goto(mentorLink(course));
  await follow(page, "Inbox");
  await expect(page.getByText("Nothing here needs you.")).toBeVisible();
  const learners = [];
  for (const n of [1, 2, 3]) learners.push(await course.enrol({ name: `Simulated learner ${n}` }));
  const [asker, steady, lost] = learners;
  await Promise.all([asker.player(1).play(14), steady.player(1).play(7), lost.player(0).play(50)]);
  await course.ticket(lost, "stuck");
  await asker.player(1).ask("Can I use my own <i>domain</i> name?");

  const ticket = page.getByRole("link", { name: /Can I use my own <i>domain<\/i> name/ });
  await expect(ticket).toBeVisible();
  await look("inbox");
  await ticket.click();
  await press(page, "Claim");
  await expect(page.getByRole("button", { name: "Release" })).toBeVisible();
  await page.getByLabel("Reply to the learner").fill("Yes, under Settings, then Pages.");
  await expect(page.getByLabel("Reply to the learner")).toHaveAccessibleDescription("The learner will read this.");
  await page.getByLabel("Save as knowledge").check();
  await expect(page.getByLabel("Reply to the learner")).toHaveAccessibleDescription(/^Every learner of the course/);
  await look("ticket");
  await page.getByLabel("The question that it answers").fill("Can I use my own domain?");
  // The inbox is held as it is, so that only the reply can take the ticket off the list.
  const inbox = await course.mentor.ok("GET", `${course.path}/tickets?status=open`);
  await page.route("**/tickets?*", (route) => route.fulfill({ json: inbox }));
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Sent.")).toBeVisible();
  await expect(page.getByLabel("Reply to the learner")).toBeHidden();
  await expect(page.getByRole("button", { name: "Release" })).toBeHidden();
  await look("resolved");
  await follow(page, "Inbox");
  await expect(page.getByRole("link", { name: /Simulated learner 3/ }).first()).toBeVisible();
  await expect(ticket).toBeHidden();
  expect((await asker.list("messages")).findLast((m) => m.from).text).toBe("Yes, under Settings, then Pages.");
  await course.ticket(asker, "support", "resolved");

  await follow(page, "Cohort");
  await expect(page.getByRole("rowheader").first()).toContainText("Simulated learner 3");
  await look("cohort");
  await follow(page, "Simulated learner 1");
  await expect(page.getByRole("heading", { name: "Timeline" })).toBeVisible();
  await page.locator("summary", { hasText: "Record an observation" }).click();
  await expect(page.getByLabel("What you saw")).toHaveAccessibleDescription(/^Only staff see this.*export/);
  await look("learner");
  await follow(page, /: level 0 → /);
  await expect(page.getByText("Key:").first()).toBeVisible();

  await follow(page, "Insights");
  await look("insights");
  await follow(page, "Ends an element with another opening tag");
  await expect(page.getByRole("heading", { name: "Who holds it" })).toBeVisible();
  await look("holders");
  await follow(page, "More");
  await follow(page, "Knowledge for support");
  await expect(page.getByText("Can I use my own domain?", { exact: true })).toBeVisible();
});

test("marking a project by keyboard, beside its snapshot @desktop", async ({ page, server, look }) => {
  const web = await Mock.start();
  web.on("/", {
    headers: { "Content-Type": "text/html" },
    body: `<script>alert(1)</script>\n<table>\n${"<tr><td>1/2 cup<td>1 cup\n".repeat(4)}</table>`,
  });
  const goals = [{ id: "g", title: "G", tasks: ["recipe"] }];
  const course = await Course.publish(server, { diagnostic: undefined, goals, tasks: openTasks() });
  const learner = await course.enrol({ name: "Test learner" });
  await learner.send("TASK_SUBMITTED", "recipe", { deliverables: { site: `${web.url}/`, notes: "Twice a half is one." } });
  await course.ticket(learner, "grading");
  web.stop();

  await page.goto(mentorLink(course));
  await follow(page, "Inbox");
  await expect(page.getByRole("link", { name: /Test learner/ })).toBeVisible();
  await page.keyboard.press("j");
  await expect(page).toHaveURL(/#\/inbox\/./);
  await expect(page.locator("pre").first()).toContainText("<script>alert(1)</script>");
  await page.getByLabel("Score, 0 to 100").last().focus();
  await page.keyboard.type("150\n");
  await expect(page.getByText("Type a number from 0 to 100.")).toBeVisible();
  await look("grading");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("90\n");
  await expect(page.getByText("Passed · 95%")).toBeVisible();

  await page.goto(learnerLink(learner));
  await expectHeading(page, "You did it");
  await look("done");
});

test("taking a ticket over from a mentor whose name looks like markup", async ({ page, server, course }) => {
  const name = "<b>$t(ticket.claim) {{mentor}} &amp;";
  const { token } = await server.admin.ok("POST", "/v1/tokens", { role: "mentor", subject: name, courses: [course.id] });
  const learner = await course.enrol({ name: "Test learner" });
  await learner.player(1).ask("Can I use my own domain name?");
  const ticket = await course.ticket(learner, "support");

  await page.goto(mentorLink(course));
  await follow(page, "Inbox");
  await follow(page, "Test learner");
  await expect(page.getByRole("button", { name: "Claim" })).toBeVisible();
  await learner.send("TICKET_CLAIMED", undefined, { ticketId: ticket.id }, server.as(token));
  await press(page, `Take over from ${name}`);
  await expect(page.getByRole("button", { name: "Release" })).toBeVisible();
});

test("a cohort is read a page at a time, and Back returns to the same row", async ({ page, course }) => {
  await Promise.all(Array.from({ length: 51 }, () => course.enrol()));
  await expect.poll(() => course.mentor.list(`${course.path}/learners?sort=need`)).toHaveLength(51);

  await page.goto(mentorLink(course));
  await follow(page, "Cohort");
  await expect(page.getByRole("rowheader")).toHaveCount(50);
  await press(page, "Show more");
  await expect(page.getByRole("rowheader")).toHaveCount(51);
  await expect(page.getByRole("button", { name: "Show more" })).toBeHidden();

  const last = page.getByRole("rowheader").last().getByRole("link");
  await last.click();
  await expect(page.getByRole("heading", { name: "Timeline" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("rowheader")).toHaveCount(51);
  await expect(last).toBeFocused();
  await expect(last).toBeInViewport();
  await expect(page.getByRole("columnheader").first()).toBeInViewport();
});
