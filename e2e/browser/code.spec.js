import { sampleCourse } from "../../tools/demo.ts";
import { Course } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, press, question, test } from "./fixtures.js";

const editorIn = (place) => place.getByRole("textbox", { name: "Your program" });

async function openFirstQuiz(page, server) {
  const course = await Course.publish(server, {}, sampleCourse("first-python"));
  const learner = await course.enrol();
  await learner.send("TASK_SUBMITTED", "printing-lesson", {});
  await page.goto(learnerLink(learner));
  await expectHeading(page, "Print something");
  return course;
}

test("a beginner runs a program, mends it and hands it in", async ({ page, server, look }) => {
  const course = await openFirstQuiz(page, server);
  const [hello, minutes, broken] = [1, 3, 4].map((number) => question(page, number));
  const markedLine = broken.locator(".cm-line[class*=failing]");

  // Tab passes through an editor that it has only entered, and indents once the learner has typed.
  await expect(hello.locator(".cm-editor")).toBeVisible();
  await editorIn(hello).focus();
  await page.keyboard.press("Tab");
  await expect(editorIn(hello)).not.toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type('print("hello world")');
  await page.keyboard.press("Tab");
  await page.keyboard.press("Control+Enter");
  await expect(hello.getByRole("figure", { name: "Error" })).toContainText("IndentationError");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editorIn(hello)).not.toBeFocused();

  await press(hello, "Run");
  await expect(hello.getByRole("status")).toContainText("Tests passed: 0 of 1");
  await expect(hello.getByRole("figure", { name: "Expected" })).toContainText("Hello, world!");
  await expect(hello.getByRole("figure", { name: "Got" })).toContainText("hello world");

  await press(broken, "Run");
  await expect(broken.getByRole("status")).toContainText("prise");
  await expect(markedLine).toHaveText("total = prise * 3");
  await look("code-run");
  await editorIn(broken).fill(course.key("mend-name"));
  await expect(markedLine).toHaveCount(0);
  await press(broken, "Run");
  await expect(broken.getByRole("status")).toContainText("Tests passed: 1 of 1");

  // The drafts outlast a reload, and a page that cannot load the editor has plain fields for them.
  await page.route("**/codemirror-*.js", (route) => route.abort());
  await page.reload();
  await expect(editorIn(hello)).toHaveValue('print("hello world")');
  await editorIn(minutes).fill("minutes = 180\nprint('Minutes: ' + minutes)");
  await question(page, 2).getByLabel("pet", { exact: true }).check();
  await press(page, "Hand in");

  await expect(page.getByText("Needs another go")).toBeVisible();
  await expect(page.getByTitle("The program failed at this line.")).toHaveText("print('Minutes: ' + minutes)");
  await expect(page.getByRole("figure", { name: "Got" }).first()).toContainText("hello world");
  await look("code-result");
  await follow(page, "Revise it now");
  await press(hello, "Start from my last program");
  await expect(editorIn(hello)).toHaveValue('print("hello world")');
});
