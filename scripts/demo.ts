// Loads the sample course and a demo cohort, through the public API. It is safe to repeat.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { request } from "./client.ts";
import { type CourseFile, Player } from "./player.ts";
import { CLI, ROOT } from "./wrangler.ts";

export function sampleCourse(): CourseFile {
  return JSON.parse(execFileSync(CLI, ["bundle", join(ROOT, "courses/first-website")], { encoding: "utf8" }));
}

export function signInLink(url: string, page: "/" | "/mentor/", course: string, token: string): string {
  return `${url}${page}#${new URLSearchParams({ course, token })}`;
}

/** How often each simulated learner is right, how many tasks they do, and what they do then. */
const COHORT: { skill: number; tasks: number; after?: (player: Player) => Promise<unknown> }[] = [
  { skill: 0.97, tasks: 24 },
  { skill: 0.9, tasks: 16, after: (player) => player.ask("Can I use my own domain name for the final site?") },
  { skill: 0.85, tasks: 11, after: (player) => player.appeal("I think my answer means the same as the key.") },
  { skill: 0.8, tasks: 9, after: (player) => player.send("PAUSED") },
  { skill: 0.6, tasks: 10 },
  { skill: 0.05, tasks: 20 },
];

/** Returns what to tell the person who ran `make dev`. */
export async function setUpDemo(url: string, adminToken: string): Promise<string> {
  const content = sampleCourse();
  const course = `${url}/v1/courses/${content.id}`;
  const enrol = (learnerId: string, name: string, group: string) =>
    request<{ token: string; learnerModelVersion: number }>(`${course}/learners`, adminToken, "POST", {
      learnerId,
      profile: { name },
      group,
    });
  await request(course, adminToken, "PUT", content);
  const learner = await enrol("demo", "Demo learner", "demo");
  await Promise.all(
    COHORT.map(async ({ skill, tasks, after }, n) => {
      const { token, learnerModelVersion } = await enrol(`simulated-${n + 1}`, `Simulated learner ${n + 1}`, "simulated");
      if (learnerModelVersion > 1) return; // they played on an earlier run
      const player = new Player(`${course}/learners/simulated-${n + 1}`, token, content, skill);
      await player.play(tasks);
      await after?.(player);
    }),
  );
  const mentor = await request<{ token: string }>(`${url}/v1/tokens`, adminToken, "POST", {
    role: "mentor",
    subject: "demo-mentor",
    courses: [content.id],
  });
  return `
Stepwell is running at ${url}, with its admin token in .dev.vars.

Learn:
  ${signInLink(url, "/", content.id, learner.token)}

Mentor a simulated cohort:
  ${signInLink(url, "/mentor/", content.id, mentor.token)}
`;
}
