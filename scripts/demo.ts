// Loads the sample course and enrols a demo learner, through the public API. It is safe to repeat.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { request } from "./client.ts";
import { ROOT } from "./wrangler.ts";

/** Returns what to tell the person who ran `make dev`. */
export async function setUpDemo(url: string, adminToken: string): Promise<string> {
  const course = `${url}/v1/courses/percent`;
  await request(course, adminToken, "PUT", readFileSync(join(ROOT, "courses/percent.yaml"), "utf8"));
  const learner = await request<{ token: string }>(`${course}/learners`, adminToken, "POST", {
    learnerId: "demo",
    profile: { name: "Demo learner" },
  });
  const mentor = await request<{ token: string }>(`${url}/v1/tokens`, adminToken, "POST", {
    role: "mentor",
    subject: "demo-mentor",
    courses: ["percent"],
  });
  return `
Stepwell is running at ${url}, with its admin token in .dev.vars.

As the demo learner:
  curl -H 'Authorization: Bearer ${learner.token}' ${course}/learners/demo

As their mentor:
  curl -H 'Authorization: Bearer ${mentor.token}' ${course}/learners
`;
}
