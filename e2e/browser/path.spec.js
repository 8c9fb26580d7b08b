// The course by units.
import { Course } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, press, test } from "./fixtures.js";

const numbersUpTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Each unit has a lesson and a quiz, and needs the one before it. */
function courseOfUnits(count) {
  const units = numbersUpTo(count);
  const before = (name, unit) => (unit > 1 ? [`${name}-${unit - 1}`] : []);
  const questionsOf = (unit) =>
    numbersUpTo(4).map((n) => ({
      id: `sum-${unit}-${n}`,
      type: "number",
      indicators: [`skill-${unit}`],
      prompt: `What is ${unit} + ${n}?`,
      answer: unit + n,
    }));
  const tasksOf = (unit) => [
    { id: `lesson-${unit}`, type: "lesson", title: `Reading ${unit}`, indicators: [`skill-${unit}`], body: "Count on." },
    {
      id: `quiz-${unit}`,
      type: "quiz",
      title: `Sums ${unit}`,
      requires: before("quiz", unit),
      questions: questionsOf(unit).map(({ id }) => id),
    },
  ];
  const indicators = units.map((unit) => ({ id: `skill-${unit}`, title: `Adding to ${unit}`, requires: before("skill", unit) }));
  return {
    title: "Sums",
    language: "en",
    competencies: [{ id: "sums", title: "Sums", indicators }],
    goals: [{ id: "all", title: "All", targets: Object.fromEntries(indicators.map(({ id }) => [id, 2])) }],
    questions: units.flatMap(questionsOf),
    tasks: units.flatMap(tasksOf),
  };
}

test("a course of 70 units shows where the learner is, what is next, and what opens a task @desktop", async ({
  page,
  server,
  look,
}) => {
  const course = await Course.publish(server, {}, courseOfUnits(70));
  const learner = await course.enrol();
  for (const unit of numbersUpTo(5)) await learner.quiz(`quiz-${unit}`);
  const { task, nextAction } = await learner.get();
  await page.goto(learnerLink(learner));
  await follow(page, "Unit 6 of 70: Adding to 6");
  const next = page.locator("section", { hasText: "What is next" });
  await expect(next).toContainText(task.title + nextAction.rationale);
  await expect(page.getByText("Units done: 5 of 70")).toBeVisible();
  await expect(page.locator("summary")).toHaveCount(12);
  await expect(page.locator("details[open] summary")).toHaveText("6. Adding to 6 You are here");
  await look("units");

  await press(page, "Show earlier units (3)");
  await press(page, "Show later units (55)");
  await expect(page.locator("summary")).toHaveCount(70);
  await page.getByText("70. Adding to 70").click();
  await expect(page.getByRole("button", { name: "Open: Reading 70" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Open: Sums 70" })).toBeHidden();
  await look("locked");
  await follow(page, "Go to “Sums 69”");
  await expectHeading(page, "Sums 69");
  await expect(page.getByText(/opens once.*Sums 68/)).toBeVisible();
});
