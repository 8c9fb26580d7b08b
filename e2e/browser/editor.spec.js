// An owner writes and mends a course in the console.
import { signInLink } from "../../tools/demo.ts";
import { Course } from "../support/client.js";
import { openai } from "../support/mock.js";
import { expect, expectHeading, follow, press, test } from "./fixtures.js";

const PIXEL = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");
const CELLS = {
  title: "Cells",
  language: "en",
  competencies: [{ id: "biology", title: "Biology", indicators: [{ id: "energy", title: "Energy" }] }],
  goals: [{ id: "basics", title: "Basics", targets: { energy: 2 } }],
  questions: [
    { id: "sugar", type: "text", prompt: "What releases energy?", indicators: ["energy"], answer: ["mitochondria"] },
    { id: "light", type: "boolean", prompt: "Plants need light.", indicators: ["energy"], answer: true },
  ],
  tasks: [
    { id: "read", type: "lesson", title: "Energy", body: "Leaves give off oxygen by day.", indicators: ["energy"] },
    { id: "quiz", type: "quiz", title: "Check", questions: ["sugar", "light"] },
  ],
};

async function openAsOwner(page, server, place) {
  const course = await Course.publish(server, {}, CELLS);
  const { token } = await server.admin.ok("POST", "/v1/tokens", { role: "owner", subject: "olga", courses: [course.id] });
  const open = (at) => page.goto(`${signInLink(server.url, "/mentor/", course.id, token)}&at=${encodeURIComponent(at)}`);
  if (place) await open(place);
  const item = (key) => server.admin.ok("GET", `${course.path}/draft/items/${key}`);
  return { course, item, open };
}

const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const view = (page) => page.getByRole("region", { name: "What the learner sees" });
const expectSaved = (page) => expect(page.getByText("Saved in the draft")).toBeVisible();

test("a new question is checked and shown as it is typed", async ({ server, page, look }) => {
  const { item } = await openAsOwner(page, server, "#/editor?kind=questions");
  await press(page, "Add: Question");
  await box(page, "Question").fill("Which gas do leaves give off?");
  await box(group(page, "Option 1"), "Text").fill("Oxygen");
  await expect(box(group(page, "Option 2"), "Text")).toHaveAttribute("aria-invalid", "true");
  await box(group(page, "Option 2"), "Text").fill("Helium");
  await group(page, "Option 1").getByLabel("This is right").check();
  await group(page, "Option 2").getByText("If it is chosen").click();
  await box(page, "Feedback on this answer").fill("That fills balloons.");
  await page.locator("input[type=file]").setInputFiles({ name: "green leaf.gif", mimeType: "image/gif", buffer: PIXEL });
  await expect(view(page).getByAltText("green leaf")).toBeVisible();
  await view(page).getByLabel("Helium").check();
  await expect(view(page).getByText("That fills balloons.")).toBeVisible();
  await look("editor-question");

  await page.getByLabel("Type").selectOption("Match the pairs");
  for (const [number, left, right] of [
    [1, "2", "two"],
    [2, "1", "one"],
  ]) {
    await press(page, "Add: Pair");
    await box(group(page, `Pair ${number}`), "This").fill(left);
    await box(group(page, `Pair ${number}`), "Goes with").fill(right);
  }
  await expectSaved(page);
  const { content } = await item(`questions/${page.url().match(/questions\/(\w+)/)[1]}`);
  expect([content.answer, content.options]).toEqual([{ 1: "one", 2: "two" }, undefined]);
  await page.getByLabel("Type").selectOption("Choose one");
  await expect(group(page, "Option 1").getByLabel("This is right")).toBeChecked();
});

test("an edit outlasts a lost reply and a reload, and overwrites nobody", async ({ server, page, look }) => {
  const { course, item } = await openAsOwner(page, server, "#/editor/questions/sugar");
  const prompt = box(page, "Question");
  await page.route("**/draft/items/questions/sugar", async (route) => {
    if (route.request().method() !== "PUT") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await prompt.fill("First?");
  await expect(page.getByText("No connection")).toBeVisible();
  await prompt.fill("Second?");
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goBack();
  await expectSaved(page);
  const { content, revision } = await item("questions/sugar");
  expect(content.prompt).toBe("Second?");

  await server.admin.ok("PUT", `${course.path}/draft/items/questions/sugar`, {
    content: { ...content, prompt: "Theirs?" },
    revision,
  });
  await prompt.fill("Mine?");
  await expect(page.locator("del")).toHaveText("Theirs?");
  await look("editor-conflict");
  expect((await item("questions/sugar")).content.prompt).toBe("Theirs?");
  await press(page, "Keep mine");
  await expectSaved(page);
  expect((await item("questions/sugar")).content.prompt).toBe("Mine?");

  await press(page, "Remove");
  await press(page.getByRole("dialog"), "Remove");
  await press(page, "Preview as a learner");
  await page.goto(server.url + (await page.getByRole("link", { name: "Open the preview" }).getAttribute("href")));
  await expectHeading(page, "Energy");
  expect((await item("tasks/quiz")).content.questions).toEqual(["light"]);
});

test("an answer that learners give is accepted, and their marks follow", async ({ server, page, look }) => {
  const { course, open } = await openAsOwner(page, server);
  const learner = await course.enrol();
  const { evaluation } = await learner.quiz("quiz", { sugar: "The mitochondria" });
  expect(evaluation.score).toBe(0.5);
  await expect.poll(async () => (await course.mentor.ok("GET", `${course.path}/insights/questions/sugar`)).answers).toBe(1);
  await open("#/question/sugar");
  await press(page, "Give it feedback");
  await look("editor-feedback");
  await press(page, "Cancel");
  await press(page, "Accept it too");
  await press(page.getByRole("dialog"), "Accept it too");
  await expect.poll(async () => (await learner.evaluation(evaluation.id)).score).toBe(1);
});

test("a bank joins the draft, and starts a course", async ({ server, page, look }) => {
  const { item } = await openAsOwner(page, server, "#/editor/bank");
  const rows = "id,skill,question,answer\nsugar,Energy,Another?,yes please\ngas,Energy,Which gas?,oxygen\nbad,Energy,No key?,\n";
  const choose = () =>
    page.getByLabel("A file of questions").setInputFiles({ name: "Gases.csv", mimeType: "text/csv", buffer: Buffer.from(rows) });
  await choose();
  await expect(page.getByText("Line 4")).toBeVisible();
  await look("editor-bank");
  await press(page, "Add to the draft");
  await expect(page.getByRole("link", { name: "Which gas?" })).toBeVisible();
  expect([(await item("questions/gas")).content.indicators, (await item("questions/sugar")).state]).toEqual([
    ["energy"],
    "published",
  ]);

  await follow(page, /^More$/);
  await follow(page, "Start a new course");
  await expectHeading(page, "Start a new course");
  await choose();
  await press(page, "Start a new course");
  await expect(page.getByRole("link", { name: "Another?" })).toBeVisible();
  await expect(page).toHaveTitle(/Gases/);
});

test("what the LLM drafts waits for a person", async ({ llmServer: { server, llm }, page, look }) => {
  const misconception = { title: "Plants breathe as we do", explanation: "By day a leaf takes in what we breathe out." };
  const wrong = [{ answer: "Carbon dioxide", feedback: "Leaves take that in.", misconception }];
  const idea = {
    skill: "energy",
    type: "choice",
    prompt: "What leaves a leaf?",
    answer: "Oxygen",
    wrong,
    hints: ["You need it."],
  };
  llm.on("Leaves give off oxygen by day.", openai({ questions: [idea] }));
  const { course } = await openAsOwner(page, server, "#/editor/tasks/read");
  const standing = () => server.admin.ok("GET", `${course.path}/draft`);
  await press(page, "Have the AI draft questions on this lesson");
  await follow(page, "What leaves a leaf?");
  await expect(page.getByText(misconception.explanation)).toBeVisible();
  await look("editor-proposal");
  expect(await standing()).toMatchObject({ changes: 0, machineDrafted: 2 });
  await press(page, "Accept");
  await expect.poll(standing).toMatchObject({ changes: 2, machineDrafted: 0 });
});
