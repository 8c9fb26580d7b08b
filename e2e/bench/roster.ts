// What `stepwell enrol` takes for a roster, and for one of ten times the size.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CLI } from "../../tools/wrangler.ts";
import { atMost, scaled, timed } from "./measure.ts";
import { ADMIN_TOKEN, type Target, withTarget } from "./target.ts";
import { fractions } from "./workload.ts";

export function roster(): Promise<void> {
  return withTarget({}, async (target) => {
    const small = await msPerRow(target, "small", scaled(1000));
    const large = await msPerRow(target, "large", scaled(10_000));
    atMost("time per row at ten times the size", large / small, 1.5);
  });
}

/** Enrols a roster of so many rows in a new course. */
async function msPerRow(target: Target, courseId: string, rows: number): Promise<number> {
  await target.admin("PUT", `/v1/courses/${courseId}`, { ...fractions, id: courseId });
  const lines = Array.from({ length: rows }, (_, n) => `${courseId}${n},Learner ${n}\n`);
  const env = { STEPWELL_URL: target.url, STEPWELL_TOKEN: ADMIN_TOKEN };
  const enrolment = promisify(execFile)(CLI, ["enrol", courseId, "-"], { env });
  enrolment.child.stdin?.end(`id,name\n${lines.join("")}`);
  const ms = await timed(() => enrolment);

  const { stdout } = await enrolment;
  console.log(`${stdout.trim()} in ${(ms / 1000).toFixed(0)} s`);
  await target.settle();
  return ms / rows;
}
