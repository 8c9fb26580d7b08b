import { Course, fractions, openTasks } from "../support/client.js";
import { expect, learnerLink, openTask, press, test } from "./fixtures.js";

const TEXT = "Un café, từ khóa";
const INDICATOR = fractions.competencies[0].indicators[0].id;
const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, "utf16le");

const READABLE = {
  "utf-8.txt": Buffer.from(TEXT),
  "bom.txt": Buffer.from(`\uFEFF${TEXT}`),
  "le.txt": utf16(),
  "be.txt": utf16().swap16(),
};
const UNREADABLE = {
  "windows-1252.txt": Buffer.from("Un café", "latin1"),
  "no-bom.txt": Buffer.from(TEXT, "utf16le"),
  "cut.txt": Buffer.from("Un café").subarray(0, -1),
  "damaged.txt": Buffer.from("Un caf\uFFFD"),
};

test("a file is handed in as it was written, or not at all", async ({ page, server, look }) => {
  const recipe = {
    deliverables: [{ id: "notes", type: "file" }],
    rubric: [{ id: "clear", text: "It is clear.", indicator: INDICATOR }],
  };
  const course = await Course.publish(server, { diagnostic: undefined, tasks: openTasks({ recipe }) });
  const learner = await course.enrol();
  const { title } = await learner.get("/tasks/recipe");
  await page.goto(learnerLink(learner));
  await openTask(page, title);
  const choose = (name, buffer) => page.getByLabel("notes").setInputFiles({ name, mimeType: "text/plain", buffer });

  const readable = Object.entries(READABLE);
  for (const [index, [name, buffer]] of Object.entries(UNREADABLE).entries()) {
    await choose(...readable[index]);
    await expect(page.getByText(`✓ ${readable[index][0]}`)).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain(`\\"${TEXT}\\"`);
    await choose(name, buffer);
    await expect(page.getByText("Save it as plain text in UTF-8")).toBeVisible();
  }
  // The file that was chosen before the refused one does not go in its place.
  await press(page, "Hand in");
  await expect(page.getByText("Something above needs a change.")).toBeVisible();
  await look("not-utf-8");
  expect(await learner.list("evaluations")).toEqual([]);

  await choose("be.txt", READABLE["be.txt"]);
  await expect(page.getByText("✓ be.txt")).toBeVisible();
  await press(page, "Hand in");
  await page.getByText("As it was handed in").click();
  await expect(page.locator("pre")).toHaveText(TEXT);
});
