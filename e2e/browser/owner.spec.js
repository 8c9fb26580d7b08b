// An owner runs a course from the console, with no terminal.
import { readFileSync } from "node:fs";
import { signInLink } from "../../tools/demo.ts";
import { Course, fractions, Learner, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, press, test } from "./fixtures.js";

const REPORT = {
  id: "report",
  type: "project",
  title: "Field report",
  due: "start+14d",
  deliverables: [{ id: "text", type: "text" }],
  rubric: [{ id: "long", text: "It is long enough", indicator: "add", check: { type: "words", deliverable: "text", min: 10 } }],
};
const SHARED =
  "We doubled every amount in the recipe by adding it to itself, so that half a cup became one cup and a third became two thirds";

/** The goal needs the report, so whoever misses its deadline is behind. */
function publish(server, title) {
  const goals = [{ ...fractions.goals[0], tasks: [REPORT.id] }];
  return Course.publish(server, { title, goals, diagnostic: undefined, tasks: [...openTasks(), REPORT] });
}

async function signInAsOwner(page, ...courses) {
  const [{ server, id }] = courses;
  const request = { role: "owner", subject: "olga", courses: courses.map((course) => course.id) };
  const { token } = await server.admin.ok("POST", "/v1/tokens", request);
  await page.goto(signInLink(server.url, "/mentor/", id, token));
  await expectHeading(page, "Today");
}

async function openJob(page, name) {
  await follow(page, /^More$/);
  await follow(page, name);
  await expectHeading(page, name);
}

/** Answers the question that is being asked, once it is seen to say what it will touch. */
async function agree(page, says, action) {
  await expect(page.getByRole("dialog")).toContainText(says);
  await press(page.getByRole("dialog"), action);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
const job = (page, name) => page.getByRole("region", { name, exact: true }).first();
const tokenIn = (link) => link.match(/token=([\w.-]+)/)[1];

async function openLearner(page, words, name) {
  await follow(page, /^Cohort$/);
  await page.getByLabel("Name, id or e-mail").fill(words);
  await expect(page.getByRole("rowheader")).toHaveText([new RegExp(`^${name}`)]);
  await follow(page, name);
  await expectHeading(page, name);
}

test("an owner enrols a class, and looks after its learners and mentors", async ({ page, browser, server, look }) => {
  const course = await publish(server, "Fractions");
  const [ann, jurgen, binh] = ["ann", "jurgen", "binh"].map((name) => `${name}.${course.id}@example.org`);
  await signInAsOwner(page, course);

  await follow(page, "Enrol learners");
  const rows = [
    "Rufname;Sippe;Postfach;Kurs",
    `Ann;Roe;${ann};Lab A`,
    "Nils;Berg;nils at home;Lab A",
    `Jürgen;Müller;${jurgen};Lab B`,
  ];
  await page
    .getByLabel("A CSV file")
    .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\r\n")) });
  await expect(page.getByRole("alert")).toContainText("Say which column has the name");
  const columns = { "First name": "Rufname", "Last name": "Sippe", "E-mail": "Postfach", Group: "Kurs" };
  for (const [field, heading] of Object.entries(columns)) await page.getByLabel(field, { exact: true }).selectOption(heading);
  await expect(page.getByRole("listitem").filter({ hasText: "Jürgen Müller" })).toContainText("Lab B");
  await expect(page.getByText("Line 3 · Nils Berg")).toBeVisible();
  await look("enrol");
  await press(page, "Do a dry run");
  await expect(job(page, "Enrolment · dry run")).toContainText("new: 2");
  expect(await course.mentor.list(`${course.path}/learners`)).toEqual([]);
  await press(page, "Enrol");
  await agree(page, "Enrol 2 learners?", "Enrol");
  await expect(job(page, "Enrolment")).toBeVisible();
  await page.reload();
  await expect(job(page, "Enrolment")).toContainText("2 of 2 done");
  const links = await downloaded(page, "Download their links");
  const learner = new Learner(course, ann, tokenIn(links.split("\n").find((line) => line.includes(ann))));
  expect(await learner.get()).toMatchObject({ profile: { name: "Ann Roe" }, group: "Lab A" });

  await page.getByLabel("Or paste a list").fill(`name\temail\nTrần Bình\t${binh}\nSomeone Else\t${ann}`);
  await page.getByLabel("Group, for those who have none").fill("Lab A");
  await press(page, "Enrol");
  await agree(page, "Enrol 2 learners?", "Enrol");
  await expect(job(page, "Enrolment")).toContainText(`Line 3 · ${ann}: This id belongs to someone with another name`);
  await look("enrolled");

  await openLearner(page, "tran bi", "Trần Bình");
  await press(page, "Remove");
  await look("remove-learner");
  await agree(page, "This cannot be undone.", "Remove and erase");
  await expect(page.getByRole("rowheader")).toHaveCount(2);

  await openLearner(page, "roe", "Ann Roe");
  await unfold(page, "Group and details");
  await page.getByLabel("Group", { exact: true }).fill("Lab C");
  await press(page, "Save");
  await expect(page.getByText("Saved.")).toBeVisible();
  await press(page, "Pause");
  await expectHeading(page, "Paused");
  await press(page, "Withdraw");
  await agree(page, "Their record is kept", "Withdraw");
  await expectHeading(page, "Withdrawn");
  await press(page, "Bring back");
  await unfold(page, "New link");
  await page.getByLabel("Stop their earlier links").check();
  await press(page, "Make a link");
  await agree(page, "signed out of this course on every device", "Make a link");
  const renewed = new Learner(course, ann, tokenIn(await page.getByLabel("Sign-in link").inputValue()));
  await look("new-link");
  expect(await renewed.get()).toMatchObject({ group: "Lab C", status: "active" });
  expect((await learner.client.call("GET", learner.path)).status).toBe(401);

  await openJob(page, "Staff");
  await page.getByLabel("Name").fill("Maria Silva");
  await page.getByLabel("Lab B").check();
  await press(page, "Invite");
  const mentor = await browser.newPage();
  await mentor.goto(await page.getByLabel("Sign-in link").inputValue());
  await look("staff");
  await follow(mentor, /^More$/);
  await expect(mentor.getByRole("link", { name: "Make an announcement" })).toBeVisible();
  await expect(mentor.getByRole("link", { name: /^(Staff|Enrol learners|The next term)/ })).toHaveCount(0);
  await follow(mentor, /^Cohort$/);
  await expect(mentor.getByRole("rowheader")).toHaveText([/^Jürgen Müller/]);
  await follow(mentor, "Jürgen Müller");
  await expect(mentor.getByRole("button", { name: "Withdraw" })).toBeVisible();
  await expect(mentor.getByRole("button", { name: "Remove" })).toBeHidden();
  await press(page, "Remove: Maria Silva");
  await agree(page, "Their links stop opening this course at once.", "Remove");
  await expect(page.getByRole("heading", { name: "Maria Silva" })).toBeHidden();
  await mentor.reload();
  await expect(mentor.getByLabel("Sign-in link")).toBeVisible();
  await mentor.close();
});

test("an owner sees a term through, and starts the next", async ({ page, server, look }) => {
  const [course, other] = [await publish(server, "Fractions"), await publish(server, "Ratios")];
  // A day ends by the learner's own clock.
  const enrol = (name, more) => course.enrol({ name, timeZone: "UTC" }, undefined, more);
  const ann = await enrol("Ann Roe", { group: "Autumn" });
  const bob = await enrol("Bob Lee", { group: "Autumn" });
  const cam = await enrol("Cam Diaz", { group: "Spring", startsAt: "2020-01-01T00:00:00Z" });
  const handIn = async (learner, text) => (await learner.send("TASK_SUBMITTED", "report", { deliverables: { text } })).evaluation;
  await ann.graded((await handIn(ann, `${SHARED}.`)).id);
  const copy = await handIn(bob, `Here goes: ${SHARED.toUpperCase()}. Done.`);
  await course.ticket(bob, "authorship");
  await bob.quiz("explain:report", { [(await bob.get()).task.questions[0].id]: "My sister told me that part." });
  await expect.poll(() => course.mentor.ok("GET", `${course.path}/overview`)).toMatchObject({ behindCount: 1 });
  await signInAsOwner(page, course, other);
  await expect(page.getByRole("listitem").filter({ hasText: "Cam Diaz" })).toContainText("Overdue");
  await look("today");

  await follow(page, "Work that may be copied");
  await follow(page, /^Bob Lee/);
  await expect(page.getByRole("region", { name: /^Ann Roe · / }).locator("mark")).toHaveText([SHARED]);
  await expect(page.getByRole("region", { name: /^Bob Lee · / }).locator("mark")).toHaveText([SHARED.toUpperCase()]);
  await expect(page.getByText("My sister told me that part.")).toBeVisible();
  await look("authorship");
  await page.getByLabel(/^Copied/).check();
  await page.getByLabel("Reply to the learner").fill("Please write your own.");
  await press(page, "Settle the ticket");
  await agree(page, "has to do it again", "Mark it as copied");
  await expect(page.getByText(/^Resolved by olga.*The work was found to be copied/)).toBeVisible();
  expect(await bob.evaluation(copy.id)).toMatchObject({ copied: true, score: 0 });

  await openJob(page, "Make an announcement");
  await page.getByLabel("Group").selectOption("Autumn");
  await page.getByLabel("Your announcement").fill("No class on Friday.");
  await press(page, "Send");
  await agree(page, "This reaches the 2 learners in “Autumn”.", "Send");
  await expect(job(page, "Announcement · Autumn")).toContainText("2 of 2 done");
  await look("announce");
  const announced = async (learner) => (await learner.list("messages")).filter(({ kind }) => kind === "announcement").length;
  expect([await announced(ann), await announced(bob), await announced(cam)]).toEqual([1, 1, 0]);

  const due = async (learner) => (await learner.get("/tasks/report")).due;
  await openJob(page, "Extend a deadline");
  await page.getByLabel("Group").selectOption("Autumn");
  await page.getByLabel("New deadline").fill("2090-05-01");
  await press(page, "Extend the deadline");
  await agree(page, "Make “Field report” due on", "Extend the deadline");
  await expect(job(page, "New deadline · Autumn")).toContainText("2 of 2 done");
  await look("deadlines");
  await openLearner(page, "bob", "Bob Lee");
  await expect(page.getByRole("log")).toContainText("Please write your own.");
  await unfold(page, "Extend a deadline");
  await page.getByLabel("New deadline").fill("2090-06-01");
  await press(page, "Extend the deadline");
  await expect(page.getByText(/It has been extended to Jun 1, 2090/)).toBeVisible();
  expect([await due(ann), await due(bob)]).toEqual([expect.stringMatching(/^2090-05-01/), expect.stringMatching(/^2090-06-01/)]);

  await openJob(page, "The next term");
  const section = (name) => page.locator("section", { has: page.getByRole("heading", { name }) });
  await section("Set a start").getByLabel("Group").selectOption("Spring");
  await section("Set a start").getByLabel("Start, in your own").fill("2091-02-01T09:00");
  await press(page, "Set the start");
  await agree(page, "This reaches 1 learner in “Spring”.", "Set the start");
  await expect.poll(() => due(cam)).toMatch(/^2091-02-15/);
  await section("Take the course again").getByLabel("Group", { exact: true }).selectOption("Autumn");
  await press(page, "Start the retake");
  await agree(page, "This cannot be undone.", "Start the retake");
  await expect(job(page, "Retake · Autumn")).toContainText("Finished");
  expect(await ann.get()).toMatchObject({ take: 2 });
  expect(await ann.list("evaluations")).toMatchObject([{ taskId: "report", outcome: "PASS" }]);
  await look("term");
  await press(page, "Put the course away");
  await agree(page, "This reaches all 3 learners.", "Put the course away");
  await expect(page.getByText("This course is put away.")).toBeVisible();
  await expect.poll(() => ann.get()).toMatchObject({ archived: true });

  await follow(page, /^More$/);
  await look("more");
  await follow(page, "Your courses");
  const source = JSON.parse(await downloaded(page, "Download the source: Ratios"));
  expect(source).toMatchObject({ id: other.id, title: "Ratios" });
  await look("courses");
  await press(page, "Open: Ratios");
  await expect(page.getByRole("banner")).toContainText("Ratios");
  await expect(page.getByText("No learners here yet.")).toBeVisible();
});
