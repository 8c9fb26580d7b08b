// Loads the sample courses and a demo cohort, through the public API. It is safe to repeat.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Client } from "../client/client.ts";
import { type CourseFile, Player } from "./player.ts";
import { CLI, ROOT } from "./wrangler.ts";

interface SimulatedLearner {
  /** The chance of a right answer. */
  skill: number;
  /** How many tasks they do. */
  tasks: number;
  afterwards?: (player: Player) => Promise<void>;
}

/** Between them, these learners give every screen of the mentors' console something to show. */
const COHORT: SimulatedLearner[] = [
  { skill: 0.97, tasks: 24 },
  { skill: 0.9, tasks: 16, afterwards: (player) => player.ask("Can I use my own domain name for the final site?") },
  { skill: 0.85, tasks: 11, afterwards: (player) => player.appeal("I think my answer means the same as the key.") },
  { skill: 0.8, tasks: 9, afterwards: (player) => player.pause() },
  { skill: 0.6, tasks: 10 },
  { skill: 0.05, tasks: 20 },
];

export function sampleCourse(name = "first-website"): CourseFile {
  const bundle = execFileSync(CLI, ["bundle", join(ROOT, "courses", name)], { encoding: "utf8" });
  return JSON.parse(bundle);
}

export function signInLink(url: string, page: "/" | "/mentor/", course: string, token: string): string {
  return `${url}${page}#${new URLSearchParams({ course, token })}`;
}

/** Returns what to tell the person who ran `make dev`. */
export async function setUpDemo(url: string, adminToken: string): Promise<string> {
  const admin = new Client({ url, token: adminToken });
  const course = sampleCourse();
  const python = sampleCourse("first-python");

  function enrol({ id }: CourseFile, learnerId: string, name: string, group: string) {
    return admin.call("post", "/v1/courses/{course}/learners", { course: id }, { learnerId, profile: { name }, group });
  }

  async function simulate({ skill, tasks, afterwards }: SimulatedLearner, index: number): Promise<void> {
    const learnerId = `simulated-${index + 1}`;
    const { token, learnerModelVersion } = await enrol(course, learnerId, `Simulated learner ${index + 1}`, "simulated");
    const playedOnAnEarlierRun = learnerModelVersion > 1;
    if (playedOnAnEarlierRun) return;
    const player = new Player({ url, token, course, learnerId, skill });
    await player.play(tasks);
    await afterwards?.(player);
  }

  /** Publishes a course, and enrols the learner whose link is printed. */
  async function open(file: CourseFile) {
    await admin.call("put", "/v1/courses/{course}", { course: file.id }, file);
    return enrol(file, "demo", "Demo learner", "demo");
  }

  const learner = await open(course);
  const [programmer] = await Promise.all([open(python), ...COHORT.map(simulate)]);
  const courses = [course.id, python.id];
  const mentor = await admin.call("post", "/v1/tokens", {}, { role: "mentor", subject: "demo-mentor", courses });
  return `
Stepwell is running at ${url}, with its admin token in .dev.vars.

Learn:
  ${signInLink(url, "/", course.id, learner.token)}

Learn Python, and run your programs:
  ${signInLink(url, "/", python.id, programmer.token)}

Mentor a simulated cohort:
  ${signInLink(url, "/mentor/", course.id, mentor.token)}
`;
}
