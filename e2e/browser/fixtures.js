import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { sampleCourse, signInLink } from "../../scripts/demo.ts";
import { Player } from "../../scripts/player.ts";
import { ROOT } from "../../scripts/wrangler.ts";
import { Course } from "../support/client.js";
import { Server } from "../support/server.js";

export { expect };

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
  course: async ({ server }, use) => use(await Course.publish(server, {}, sampleCourse())),

  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Checks the screen with axe, and leaves a picture of it in build/screens. */
  look: async ({ page }, use, info) =>
    use(async (name) => {
      await expect(page.getByText("Loading…")).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect.soft(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${name} scrolls sideways`)
        .toBeLessThanOrEqual(0);
      await page.screenshot({ path: join(ROOT, `build/screens/${info.project.name}-${name}.png`) });
    }),
});

export const learnerLink = ({ course, client }) => signInLink(course.server.url, "/", course.id, client.token);

export const mentorLink = (course) => signInLink(course.server.url, "/mentor/", course.id, course.mentor.token);

export const playerFor = ({ course, path, client }, skill) =>
  new Player(course.server.url + path, client.token, course.content, skill);
