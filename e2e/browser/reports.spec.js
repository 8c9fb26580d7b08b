import { readFile } from "node:fs/promises";
import { signInLink } from "../../tools/demo.ts";
import { Course, eventually, fractions } from "../support/client.js";
import { expect, expectHeading, follow, press, test } from "./fixtures.js";

const NAMES = ["Ann Roe", "Nguyễn Văn Bình", "Вера Смирнова", "Dev Patel", "Eve Adams", "Femi Okafor"];
/** What each of the first learners asks. */
const QUESTIONS = [
  ["Is there a discount for students?"],
  ["Sorry, do students get discounts?"],
  ["When is the field trip?"],
  ["Can I bring my dog?", "Is there parking?"],
];

/** A class that has taken the first quiz, whose key to "Write 1/2 as a decimal" is wrong. */
async function classWithAWrongKey(server) {
  const questions = fractions.questions.map((question) => (question.id === "dec1" ? { ...question, answer: 0.2 } : question));
  const course = await Course.publish(server, { questions });
  for (const [index, name] of NAMES.entries()) {
    const learner = await course.enrol({ name }, undefined, { group: index % 2 ? "Lab B" : "Lab A" });
    await learner.quiz("start", { dec1: index > 0 ? "0.5" : "1.2", add1: index < 2 ? "a" : null, cmp1: index < 4 ? "a" : "c" });
    for (const text of QUESTIONS[index] ?? []) await learner.client.ok("POST", `${learner.path}/support`, { text });
  }
  await eventually(
    "the answers",
    async () => (await course.mentor.ok("GET", `${course.path}/insights/questions/dec1`)).answers === 6,
  );
  const { token } = await server.admin.ok("POST", "/v1/tokens", { role: "owner", subject: "olga", courses: [course.id] });
  return { course, link: signInLink(server.url, "/mentor/", course.id, token) };
}

test("an owner mends a wrong key's marks, takes the gradebook away, and fills a gap in the knowledge", async ({
  page,
  server,
  look,
}) => {
  const { course, link } = await classWithAWrongKey(server);
  const row = (text) => page.getByRole("listitem").filter({ hasText: text }).first();
  await page.goto(link);
  await follow(page, "Insights");
  await expect(row("Question dec1")).toContainText("The key may be wrong");
  await expect(row("Question add1")).toContainText("skipped by 4");
  await look("reports-insights");

  await follow(page, "Question dec1");
  await expect(row("0.5")).toContainText("5 · 83%");
  await look("reports-wrong-key");
  await server.admin.ok("PUT", course.path, { ...course.content, questions: fractions.questions });
  await page.reload();
  await expect(row("0.5")).toContainText("Would now get 100%");
  await press(page, "See what would change");
  await expect(row("Marks that change")).toContainText("5");
  await page.getByText("Whose marks").click();
  await expect(row("Вера Смирнова")).toContainText("0% → 100%");
  await look("reports-dry-run");
  await press(page, "Change the marks");
  await page.getByRole("dialog").getByRole("button", { name: "Change the marks" }).click();
  // A reload loses all that the tab knew of the job.
  await expect(page.getByText("dry run")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("heading", { name: "What was changed" })).toBeVisible();
  await eventually(
    "the new marks",
    async () => (await course.mentor.ok("GET", `${course.path}/insights/questions/dec1`)).meanScore > 0.8,
  );

  await follow(page, "Gradebook");
  await expect(page.getByRole("row", { name: "Вера Смирнова" })).toContainText("66%");
  await look("reports-gradebook");
  await page.getByLabel("Group").selectOption("Lab A");
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  const saving = page.waitForEvent("download");
  await press(page, "Download the gradebook");
  const csv = await readFile(await (await saving).path(), "utf8");
  expect(csv).toMatch(
    /^\uFEFFlearnerId,name,email,group,start,.*\r\n.*,Ann Roe,,Lab A,33.33,.*\r\n.*,Вера Смирнова,,Lab A,66.67,/,
  );
  expect(csv).not.toContain("Lab B");

  await follow(page, "Inbox");
  await follow(page, "Dev Patel");
  await page.getByLabel("Reply to the learner").fill("Only guide dogs.");
  await page.getByLabel("Save as knowledge").check();
  await page.getByRole("radio", { name: "Can I bring my dog?" }).check();
  await look("reports-keep");
  await press(page, "Send");
  await eventually("the reply's entry", async () => (await course.mentor.list(`${course.path}/knowledge`)).length > 0);

  await follow(page, "More");
  await follow(page, "Knowledge for support");
  await expect(row("Only guide dogs.")).toContainText("Can I bring my dog?");
  await expect(row("discount for students")).toContainText("2 learners");
  await press(page, "Write an answer: When is the field trip?");
  await page.getByLabel("Answer", { exact: true }).fill("On 5 May.");
  await press(page, "Save");
  await press(page, "Add an answer");
  await page.getByLabel("Question", { exact: true }).fill("when's the field trip");
  await expect(page.getByText("Yours will replace it.")).toBeVisible();
  await look("reports-twin");
  await page.getByLabel("Answer", { exact: true }).fill("On 6 May.");
  await press(page, "Save");
  await press(page, "Edit: when's the field trip");
  await page.getByLabel("Answer", { exact: true }).fill("On 7 May.");
  await press(page, "Save");
  await expect(row("field trip")).toContainText("On 7 May.");
  await press(page, "Undo the edit: when's the field trip");
  await expect(row("field trip")).toContainText("On 6 May.");
  await press(page, "Remove: when's the field trip");
  await expect(page.getByText("Removed: when's the field trip")).toBeVisible();
  await press(page, "Undo: when's the field trip");
  await expect(row("field trip")).toContainText("On 6 May.");
  await look("reports-knowledge");
  await expectHeading(page, "Knowledge for support");
  expect((await course.mentor.list(`${course.path}/knowledge`)).map(({ answer }) => answer)).toEqual([
    "Only guide dogs.",
    "On 6 May.",
  ]);
});
