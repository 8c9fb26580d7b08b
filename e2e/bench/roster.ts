// What `stepwell enrol` takes for a roster, and for one of ten times the size.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CLI } from "../../tools/wrangler.ts";
import { atMost, scaled, timed } from "./measure.ts";
import { ADMIN_TOKEN, withTarget } from "./target.ts";
import { fractions } from "./workload.ts";

export function roster(): Promise<void> {
  return withTarget({}, async (target) => {
    const msPerRow = async (id: string, rows: number): Promise<number> => {
      await target.admin("PUT", `/v1/courses/${id}`, { ...fractions, id });
      const file = Array.from({ length: rows }, (_, n) => `${id}${n},Learner ${n}\n`).join("");
      const env = { STEPWELL_URL: target.url, STEPWELL_TOKEN: ADMIN_TOKEN };
      const run = promisify(execFile)(CLI, ["enrol", id, "-"], { env });
      run.child.stdin?.end(`id,name\n${file}`);
      const ms = await timed(() => run);
      console.log(`${(await run).stdout.trim()} in ${(ms / 1000).toFixed(0)} s`);
      await target.settle();
      return ms / rows;
    };
    const small = await msPerRow("small", scaled(1000));
    atMost("time per row at ten times the size", (await msPerRow("large", scaled(10_000))) / small, 1.5);
  });
}
