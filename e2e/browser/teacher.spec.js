// Follows the teacher's walk-through, with its files and commands taken from the manual itself.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../tools/wrangler.ts";
import { succeed } from "../support/cli.js";
import { expect, expectHeading, follow, openTask, press, test } from "./fixtures.js";

const MANUAL = readFileSync(join(ROOT, "docs/start/teacher.md"), "utf8");
const BLOCK = /(?:Save this as `(?<file>[^`]+)`:\n\n)?```\w+\n(?<text>.*?)```/gs;

/** Returns a function that carries out one numbered section, and gives what its commands print. */
function reader(server, cwd) {
  const env = {
    PATH: `${join(ROOT, "build")}:${process.env.PATH}`,
    STEPWELL_URL: server.url,
    STEPWELL_TOKEN: server.admin.token,
  };
  const type = async (entry) => {
    const [command, ...shown] = entry.split("\n");
    const printed = await succeed("sh", ["-c", `exec 2>&1; ${command}`], { cwd, env });
    // The manual writes … for what it leaves out.
    const pieces = shown.join("\n").replaceAll("http://127.0.0.1:8787", server.url).split("…");
    for (const piece of pieces) expect(printed).toContain(piece.trim());
    return printed;
  };
  return async (number) => {
    let printed = "";
    const section = MANUAL.split("\n## ").find((text) => text.startsWith(`${number}. `));
    for (const { groups } of section.matchAll(BLOCK)) {
      if (groups.file) {
        mkdirSync(dirname(join(cwd, groups.file)), { recursive: true });
        writeFileSync(join(cwd, groups.file), groups.text);
      } else {
        for (const entry of groups.text.split(/^\$ /m).slice(1)) printed += await type(entry);
      }
    }
    return printed;
  };
}

const linkIn = (text) => text.match(/http:[^\s,"]+/)[0];

async function answerRightly(page) {
  const asked = (words) => page.getByRole("group", { name: words });
  await asked("holds a cell").getByLabel("Nucleus").check();
  await asked("have a cell wall").getByLabel("False").check();
  await asked("in and out").getByLabel("Membrane").check();
  await asked("release energy").getByRole("textbox").fill("mitochondria");
  await asked("Which gas").getByLabel("Oxygen").check();
  await asked("green substance").getByRole("textbox").fill("chlorophyll");
  await press(page, "Hand in");
}

test("a teacher writes a course by the manual, and mends a wrong key in the browser", async ({ server, page, look }, info) => {
  const folder = info.outputPath("home");
  mkdirSync(folder, { recursive: true });
  const section = reader(server, folder);
  for (const number of [1, 2, 3]) await section(number);

  await page.goto(linkIn(await section(4)));
  await expectHeading(page, "Inside a cell");

  await section(5);
  await page.goto(linkIn(readFileSync(join(folder, "links.csv"), "utf8")));
  await expectHeading(page, "Inside a cell");
  await openTask(page, "Check yourself");
  await answerRightly(page);
  await expect(page.getByText("83%").first()).toBeVisible();
  const annsResult = page.url();

  await page.goto(linkIn(await section(6)));
  await follow(page, /^More$/);
  await follow(page, "Edit the course");
  await page.getByLabel("Show").selectOption("Questions");
  await look("editor-contents");
  await follow(page, "Which part holds");
  await page.getByRole("group", { name: "Option 2" }).getByLabel("This is right").check();
  await follow(page, "Review and publish");
  await expect(page.locator("del")).toHaveText("Membrane");
  await expect(page.locator("ins")).toHaveText("Nucleus");
  await look("editor-review");
  await press(page, "Publish");
  await press(page, "See what would change");
  await press(page, "Change the marks");
  await press(page.getByRole("dialog"), "Change the marks");
  await expect(page.getByRole("heading", { name: "What was changed" })).toBeVisible();
  await page.goto(annsResult);
  await expect(page.getByText("100%").first()).toBeVisible();

  for (const number of [7, 8]) await section(number);
  expect(readFileSync(join(folder, "cells-2/questions.yaml"), "utf8")).toMatch(/DNA\?(?:(?!prompt).)*answer: b\n/s);
});
