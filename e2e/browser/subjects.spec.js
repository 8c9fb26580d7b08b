// Maths, code and files in a course's texts, and the kinds of question that real subjects need.
import { Course } from "../support/client.js";
import { test as base, expect, expectHeading, follow, learnerLink, mentorLink, press, question } from "./fixtures.js";
import { FILES, SUBJECTS } from "./subjects.js";

const test = base.extend({
  course: async ({ server }, use) => {
    const course = await Course.publish(server, {}, SUBJECTS);
    for (const [name, content] of Object.entries(FILES)) {
      await server.admin.ok("PUT", `${course.path}/files/${encodeURIComponent(name)}`, Buffer.from(content));
    }
    await use(course);
  },
});

async function openTask(page, learner, taskId) {
  await page.goto(learnerLink(learner));
  await expect(page.getByRole("navigation")).toBeVisible();
  await page.goto(`${learner.course.server.url}/#/task/${taskId}`);
}

/** The LaTeX of each formula that has been typeset. */
const formulas = (scope) => scope.locator("math annotation");

const optionWith = (scope, latex) => scope.locator("label", { hasText: latex }).getByRole("radio");

test("a lesson shows its maths, code, table and files", async ({ page, course, look }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const learner = await course.enrol();
  await openTask(page, learner, "read");

  await expect(formulas(page.getByRole("heading", { level: 1 }))).toHaveText("x^2");
  await expect(formulas(page.locator("p", { hasText: "A pen costs $5 and a book $6." }))).toHaveText([
    "\\sqrt{x}",
    "\\mathbf{u}_{1} + \\mathbf{v}_{2} = a*b*c",
    "\\frac{1}{2}",
  ]);
  await expect(formulas(page.locator(".katex-display"))).toHaveText(["a - b", /^\s*\\frac\{1\+2/]);
  await expect(formulas(page.locator("p", { hasText: "In code, $x$ stays." }))).toHaveText(["\\ce{H2O}", "50\\% of 80"]);
  await expect(formulas(page.locator("td").first())).toHaveText("|x|");

  const refused = page.locator("p", { hasText: "These are refused" });
  await expect(refused).toContainText("\\(\\frac{1}{\\), \\(\\href");
  await expect(refused.locator("math, a, img")).toHaveCount(0);

  await expect(page.locator("pre .hljs-string")).toHaveText('"$a$ <b>"');
  await expect(page.getByRole("img", { name: "A square" })).toHaveJSProperty("naturalWidth", 80);
  await expect(page.getByText("Could not load “A lost picture”.")).toBeVisible();
  await expect(page.getByLabel("A tone")).toHaveJSProperty("duration", 1);
  const download = page.waitForEvent("download");
  await press(page, "The sheet");
  expect((await download).suggestedFilename()).toBe("sheet.pdf");

  await page.getByRole("heading", { level: 1 }).scrollIntoViewIfNeeded();
  await look("maths-lesson");
  const fonts = await page.evaluate(() =>
    [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family),
  );
  expect(fonts).toContain("KaTeX_Math");
  expect(requested.filter((address) => !address.includes(course.server.url))).toEqual([]);
  expect(requested.filter((address) => address.includes("/files/") && address.includes("?"))).toEqual([]);
});

test("a formula scrolls only while it is too wide", async ({ page, course }) => {
  await openTask(page, await course.enrol(), "read");
  const scrolling = formulas(page.locator("span[tabindex]"));
  await page.setViewportSize({ width: 60, height: 760 });
  await expect.poll(() => scrolling.count()).toBeGreaterThan(1);
  await page.setViewportSize({ width: 375, height: 760 });
  await expect(scrolling).toHaveText([/\\frac\{1\+2/]);
});

test("an SVG that is opened in a tab of its own runs no script", async ({ course, browser }) => {
  // With the page's policy off, only the way in which the picture is held can stop its script.
  const context = await browser.newContext({ bypassCSP: true });
  const lesson = await context.newPage();
  await openTask(lesson, await course.enrol(), "read");
  const address = await lesson.getByRole("img", { name: "A square" }).getAttribute("src");
  const tab = await context.newPage();
  await tab.goto(address);
  await expect(tab.locator("svg > image")).toHaveCount(1);
  await expect(tab.locator("script, [data-ran]")).toHaveCount(0);
  await context.close();
});

test("a message can load no picture from elsewhere", async ({ page, course }) => {
  const learner = await course.enrol();
  await learner.fromMentor("MENTOR_REPLIED", { text: "See ![a graph](https://example.invalid/graph.png) of $y = x$." });
  await page.goto(learnerLink(learner));
  await follow(page, "Messages");
  await expect(page.getByRole("link", { name: "a graph" })).toHaveAttribute("href", "https://example.invalid/graph.png");
  await expect(page.locator("main img")).toHaveCount(0);
  await expect(formulas(page.locator("p", { hasText: "a graph" }))).toHaveText("y = x");
});

test("every kind is answered, kept through a reload and shown once marked", async ({ page, course, look }) => {
  const learner = await course.enrol();
  await openTask(page, learner, "kinds");
  const [factor, speed, sort, table, pairs, prints] = [1, 2, 3, 4, 5, 6].map((number) => question(page, number));

  await factor.getByLabel("Answer").fill("(x-3)(x3)");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await factor.getByRole("button", { name: "plus" }).click();
  await expect(factor.getByLabel("Answer")).toHaveValue("(x-3)(x+3)");
  await expect(factor.getByLabel("Answer")).toBeFocused();
  await expect(formulas(factor.getByRole("status"))).toHaveText(/x ?- ?3.*x ?\+ ?3/);

  await expect(speed.getByLabel("Answer")).toHaveAccessibleDescription("m/s");
  await speed.getByLabel("Answer").fill("36 km/h");

  // Each item is taken to the top by keyboard, the last one first.
  for (const latex of [/^(\\displaystyle )?1$/, /\{1\}\{2\}/, /\{1\}\{4\}/]) {
    const item = sort.getByRole("listitem").filter({ has: page.locator("annotation", { hasText: latex }) });
    await item.getByRole("button", { name: "Move up" }).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
  }
  await expect(sort.getByRole("status")).toHaveText("Now at place 1 of 3.");

  await table.getByRole("combobox", { name: "Part 1" }).selectOption("rises");
  await table.getByRole("cell").getByLabel("Part 2").pressSequentially("six?");
  await optionWith(table.getByRole("group", { name: "Part 3" }), "frac").check();
  await table.getByRole("group", { name: "Part 4" }).getByLabel("True").check();
  await optionWith(pairs.locator("fieldset", { has: page.locator("legend", { hasText: "x^2" }) }), "2x").check();
  await optionWith(pairs.locator("fieldset", { has: page.locator("legend", { hasText: "x^3" }) }), "3x^2").check();
  await prints.locator("label").filter({ hasText: /1\n2/ }).getByRole("radio").check();

  await page.reload();
  await press(page, "Hand in");
  await expect(table.getByLabel("Part 2")).toBeFocused();
  await expect(table.getByLabel("Part 2")).toHaveAccessibleDescription(/^Part 2: /);
  await table.getByLabel("Part 2").fill("12/2");
  await look("maths-quiz");
  await press(page, "Hand in");

  await expect(page.getByText("Passed · 100%")).toBeVisible();
  await expect(page.getByText("36 km/h", { exact: true })).toBeVisible();
  await expect(page.locator("main")).not.toContainText("[[");
  await look("maths-result");

  const [{ id }] = await learner.list("evaluations");
  await page.goto(mentorLink(course));
  await expect(page.getByRole("navigation")).toBeVisible();
  await page.goto(`${course.server.url}/mentor/#/learner/${learner.id}/${id}`);
  await expect(page.getByText("10m/s")).toBeVisible();
  await expect(formulas(page).filter({ hasText: /x ?- ?3.*x ?\+ ?3/ })).toHaveCount(2);
  await look("maths-console");
});

test("a screen reader is told the formula in an option", async ({ page, course }) => {
  await openTask(page, await course.enrol(), "kinds");
  await expect(optionWith(question(page, 4), "frac")).toBeVisible();
  await expect(formulas(question(page, 4).locator("label")).first()).toBeAttached();
  // This is the browser's own tree, since Playwright works a name out by rules of its own.
  const devTools = await page.context().newCDPSession(page);
  const { nodes } = await devTools.send("Accessibility.getFullAXTree");
  const names = nodes.filter(({ role }) => role?.value === "radio").map(({ name }) => name.value.trim());
  expect(names).toEqual(expect.arrayContaining(["x / 2", "x ^ 2"]));
});

test("an expression that cannot be read is explained, and offline nothing is said", async ({ page, course }) => {
  const learner = await course.enrol();
  await openTask(page, learner, "kinds");
  const factor = question(page, 1);
  const { body } = await learner.client.call("POST", `${course.path}/readings`, { text: "x + * 3" });
  await factor.getByLabel("Answer").fill("x + * 3");
  await expect(factor.getByRole("status")).toHaveText(body.errors[0].message);

  await page.context().setOffline(true);
  await factor.getByLabel("Answer").fill("x + 3");
  await expect(factor.getByRole("status")).toBeEmpty();
});

test("an expression, parts and an order each work as a guided step", async ({ page, course, look }) => {
  await openTask(page, await course.enrol(), "steps");
  const step = (number) => page.getByRole("group", { name: `Step ${number} of 3` });
  const expectRight = (number) => expect(step(number).getByText("Right", { exact: true })).toBeVisible();

  await page.getByRole("button", { name: /Take me through it|Next step/ }).click();
  await step(1).getByLabel("Answer").fill("2+2x");
  await page.keyboard.press("Enter");
  await expectRight(1);

  await page.getByRole("button", { name: /Take me through it|Next step/ }).click();
  await step(2).getByLabel("Part 1").fill("6");
  await expect(step(2).getByText("So", { exact: false })).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expectRight(2);

  await page.getByRole("button", { name: /Take me through it|Next step/ }).click();
  const first = step(3).getByRole("listitem").filter({ hasText: "Multiply out" });
  await first.getByRole("button", { name: "Move down" }).dispatchEvent("click");
  await first.getByRole("button", { name: "Move up" }).click();
  await step(3).getByRole("button", { name: "Check" }).click();
  await expectRight(3);
  await look("maths-steps");
});

test("learners are told whose material it is", async ({ page, course }) => {
  await openTask(page, await course.enrol(), "kinds");
  await expectHeading(page, "Every kind");
  await expect(page.locator("footer").getByRole("link", { name: "an open book" })).toBeVisible();
});
