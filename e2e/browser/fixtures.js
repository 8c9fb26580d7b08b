import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { sampleCourse, signInLink } from "../../tools/demo.ts";
import { ROOT } from "../../tools/wrangler.ts";
import { SCREENS } from "../../web/src/learner/screens.ts";
import { Course } from "../support/client.js";
import { startLLM } from "../support/mock.js";
import { Server } from "../support/server.js";

export { expect };

const AXE = readFileSync(join(ROOT, "node_modules/axe-core/axe.min.js"), "utf8");

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await Server.start({ ALLOW_PRIVATE_FETCH: true });
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** A second server, which has a mock for its LLM. It starts only for the tests that ask for it. */
  llmServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const llm = await startLLM();
      const server = await Server.start({
        LLM_PROVIDER: "openai",
        LLM_BASE_URL: llm.url,
        LLM_MODEL: "the-model",
        LLM_API_KEY: "the-key",
      });
      await use({ server, llm });
      await server.stop();
      llm.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** A copy of the sample course for this test alone. */
  course: async ({ server }, use) => {
    const course = await Course.publish(server, {}, sampleCourse());
    await use(course);
  },

  /** A page that fails its test if it throws, or breaks its content security policy. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Checks the screen with axe, and leaves a picture of it in build/screens. */
  look: async ({ page }, use, info) => {
    await use(async (name) => {
      await expect(page.getByText(/^(Loading|Загрузка|Đang tải)…$/)).toHaveCount(0);
      // Loading axe, and describing all that passes, would each take longer than the check.
      if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
      const violations = await page.evaluate(async () => {
        const results = await window.axe.run({ resultTypes: ["violations"], iframes: false, preload: false });
        return results.violations;
      });
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect.soft(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft(overflow, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
      await page.screenshot({ path: join(ROOT, `build/screens/${info.project.name}-${name}.png`) });
    });
  },
});

export const learnerLink = ({ course, client }) => signInLink(course.server.url, "/", course.id, client.token);

export const mentorLink = (course) => signInLink(course.server.url, "/mentor/", course.id, course.mentor.token);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const follow = (page, name) => page.getByRole("link", { name }).first().click();

export const expectHeading = (page, name) => expect(page.getByRole("heading", { level: 1, name })).toBeVisible();

export const question = (page, number) => page.getByRole("group", { name: `Question ${number}` });

/** Opens a task from the course's units, and unfolds its unit if need be. */
export async function openTask(page, title) {
  await follow(page, /^Tasks$/);
  const name = `Open: ${title}`;
  const unit = page.locator("details", { has: page.getByRole("button", { name, exact: true, includeHidden: true }) });
  if ((await unit.getAttribute("open")) === null) await unit.locator("summary").click();
  await press(page, name);
}

/** Opens the learner's page, and waits until it has fetched every screen. It returns the scripts that were fetched. */
export async function openWithEveryScreen(page, learner) {
  const requests = [];
  page.on("request", (request) => {
    if (request.url().endsWith(".js")) requests.push(request);
  });
  const readScripts = () => Promise.all(requests.map(async (request) => (await request.response()).body()));
  await page.goto(learnerLink(learner));
  await expect.poll(() => requests.filter((request) => request.url().includes("Screen-"))).toHaveLength(SCREENS.length);
  // What a screen imports is asked for along with it, so the list is complete once the screens have come.
  await readScripts();
  return readScripts();
}
