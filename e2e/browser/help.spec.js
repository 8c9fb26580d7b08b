// Advice, hints, steps and solutions, as the learner and their mentor see them.
import { Course } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, mentorLink, openTask, press, question, test } from "./fixtures.js";

const FILLER = "A paragraph to scroll past.\n\n".repeat(30);

/** Its quiz is the first task, and has one question with every sort of help and one with none. */
function guidedCourse(quiz = {}) {
  const bottom = {
    id: "bottom",
    type: "number",
    prompt: "Which denominator fits both?",
    answer: 6,
    feedback: "Both must divide it.",
  };
  const sum = { id: "sum", type: "number", indicators: ["add"], prompt: "What is 1/2 + 1/3?", answer: "5/6" };
  const help = {
    feedback: "Halves and thirds are pieces of different sizes.",
    hints: ["Draw two bars."],
    steps: [bottom, { id: "count", prompt: "Now count the sixths." }],
    solution: "Three sixths and two sixths are five sixths.",
  };
  const name = {
    id: "name",
    type: "text",
    indicators: ["add"],
    prompt: "What tells the size of the pieces?",
    answer: ["denominator"],
  };
  const body = `## Cakes\n\n${FILLER}## The "size" of *pieces*\n\nThe denominator tells the size of the pieces &mdash; &copyright;\n\n${FILLER}`;
  return {
    title: "Sums",
    language: "en",
    competencies: [{ id: "fractions", title: "Fractions", indicators: [{ id: "add", title: "Adds fractions" }] }],
    goals: [{ id: "goal", title: "Add", targets: { add: 2 } }],
    questions: [{ ...sum, ...help }, name],
    tasks: [
      { id: "pieces", type: "lesson", title: "Pieces", indicators: ["add"], body },
      { id: "adding", type: "quiz", title: "Adding", questions: ["sum", "name"], ...quiz },
    ],
  };
}

async function openQuiz(page, server, quiz) {
  const course = await Course.publish(server, { policy: { solutions: "afterTry" } }, guidedCourse(quiz));
  const learner = await course.enrol();
  await page.goto(learnerLink(learner));
  await openTask(page, "Adding");
  await expectHeading(page, "Adding");
  return learner;
}

const card = (page, name) => page.getByRole("group", { name, exact: true });

test("a hint, then steps that are marked at once and hand nothing in", async ({ page, server, look }) => {
  const learner = await openQuiz(page, server);
  await press(page, "Get a hint");
  await expect(card(page, "Hint")).toContainText("Draw two bars.");
  await press(page, "Take me through it");
  const step = card(page, "Step 1 of 2");
  await expect(step).toBeFocused();
  await press(page, "Check");
  await expect(step).toContainText("Give an answer first.");
  await step.getByLabel("Answer").fill("six");
  await press(page, "Check");
  await expect(step.getByLabel("Answer")).toHaveAccessibleDescription(/cannot be read as a number/);
  await step.getByLabel("Answer").fill("5");
  await page.keyboard.press("Enter");
  await expect(step).toContainText("Both must divide it.");
  await look("step");
  await step.getByLabel("Answer").fill("6");
  await press(page, "Check");
  await expect(step).toContainText("6Right");
  await page.reload();
  await expect(step).toContainText("6Right");
  await press(page, "Next step");
  await expect(card(page, "Step 2 of 2")).toContainText("Now count the sixths.");
  await expect(page.getByRole("button", { name: "Next step" })).toBeHidden();
  expect(await learner.list("evaluations")).toEqual([]);

  await press(page, "Hand in");
  await press(page, "Hand in anyway");
  await expect(page.getByRole("heading", { name: "To work on" })).toBeVisible();
  const [{ marks }] = await learner.list("evaluations");
  expect(marks.map(({ answer }) => answer ?? null)).toEqual([null, null]);
});

test("a result has advice, the lesson's section, help and the solution, and the mentor sees them", async ({
  page,
  server,
  look,
}) => {
  const learner = await openQuiz(page, server);
  await question(page, 1).getByLabel("Answer").fill("2/5");
  await question(page, 2).getByLabel("Answer").fill("cake");
  await press(page, "Hand in");
  await expect(page.getByText("Halves and thirds are pieces of different sizes.")).toHaveCount(1);
  await look("advice");

  await page.getByRole("link", { name: "Reread the lesson" }).last().click();
  await expect(page.getByRole("heading", { name: 'The "size" of pieces' })).toBeInViewport();
  await expect(page.getByText("the size of the pieces — &copyright;")).toBeVisible();
  await page.goBack();

  await press(page, "Get a hint");
  await press(page, "Take me through it");
  await card(page, "Step 1 of 2").getByLabel("Answer").fill("6");
  await press(page, "Check");
  await expect(card(page, "Step 1 of 2")).toContainText("Right");
  await expect(page.getByRole("button", { name: "Show the solution" })).toBeHidden();
  await page.getByText("Worked solution").click();
  await expect(page.getByText("no longer counts toward your level")).toBeVisible();
  await press(page, "Show the solution");
  await expect(card(page, "Worked solution")).toContainText("five sixths");
  await look("solution");

  await page.goto(mentorLink(learner.course));
  await expectHeading(page, "Today");
  await page.goto(`${server.url}/mentor/#/learner/${learner.id}`);
  const entry = (text) => page.getByRole("listitem").filter({ hasText: text });
  await expect(entry("Took a hint or a step").last()).toContainText("Draw two bars.");
  await expect(entry("Answered a step")).toContainText("bottom");
  await entry("Read the solution").getByRole("link").click();
  await expect(card(page, "Advice · the author's")).toContainText("Halves and thirds");
  await expect(card(page, "Hint")).toContainText("Draw two bars.");
  await expect(card(page, "Step 1 of 2")).toContainText("Right");
  await expect(card(page, "Worked solution")).toContainText("five sixths");
  await look("help-given");
  await follow(page, "Insights");
  await expect(page.getByText("This course is not calibrated yet.")).toBeVisible();
});

test("an exam says that it is one, and a question about it is refused and kept", async ({ page, server, look }) => {
  const learner = await openQuiz(page, server, { exam: true });
  await expect(page.getByText("This is an exam")).toBeVisible();
  await expect(page.getByRole("button", { name: /hint|through/ })).toHaveCount(0);
  await look("exam");
  await follow(page, "Messages");
  const box = page.getByLabel("Your question");
  await box.fill("What is the answer to question 1?");
  await press(page, "Send");
  await expect(page.getByRole("alert")).toContainText("You can still ask for a person.");
  await page.reload();
  await expect(box).toHaveValue("What is the answer to question 1?");
  await box.fill("What is the answer to question 1? I need a person");
  await press(page, "Send");
  await learner.course.ticket(learner, "support");
});
