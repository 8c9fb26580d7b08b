// What checking a large web page does to the Wasm memory.
import type { RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, withServer } from "./measure.ts";
import { type Learner, type Target, withTarget } from "./target.ts";
import { COURSE, unlocked } from "./workload.ts";

const PAGES = 5;
const PAGE_BYTES = 2 ** 20;

interface Evaluation {
  snapshots?: unknown;
  marks: { id: string; score: number | null }[];
}

/** Checks pages of 1 MB, one after another, and reads the Wasm memory. */
export function page(): Promise<void> {
  const html = largeTable();
  const serveTable: RequestListener = (_, response) => response.setHeader("Content-Type", "text/html").end(html);
  const settings = { ALLOW_PRIVATE_FETCH: "true" };
  return withServer(serveTable, (site) => withTarget({ settings }, (target) => checkPages(target, site)));
}

function largeTable(): string {
  let html = "<!doctype html><title>Recipe</title><table>";
  for (let row = 0; html.length < PAGE_BYTES; row++) {
    html += `<tr><td>ingredient ${row}</td><td class="amount">${row % 7}/8 cup</td></tr>\n`;
  }
  return html;
}

async function checkPages(target: Target, site: string): Promise<void> {
  const project = { type: "TASK_SUBMITTED", taskId: "recipe", data: { deliverables: { site, notes: "Twice each." } } };
  await target.admin("PUT", COURSE, unlocked);
  const megabytes = [(await target.wasm()).megabytes];
  let unmarked = 0;
  for (let n = 0; n < PAGES; n++) {
    const learner = await target.enrol(`learner${n}`);
    await target.send(learner, project);
    unmarked += 1 - (await tableScore(target, learner));
    megabytes.push((await target.wasm()).megabytes);
  }
  const readings = megabytes.map((reading) => reading.toFixed(1));
  console.log(`Wasm memory at the start and after each page, MB: ${readings.join(", ")}`);
  atMost("pages whose table was not found", unmarked, 0);
  atMost("Wasm memory, MB", Math.max(...megabytes), 48);
  atMost("Go instances started", (await target.wasm()).generation, 1);
}

/** Waits until the learner's page has been checked, and returns its score for having a table. */
async function tableScore(target: Target, learner: Learner): Promise<number> {
  for (;;) {
    const { items } = await target.admin<{ items: Evaluation[] }>("GET", `${learner.path}/evaluations`);
    const [evaluation] = items;
    if (evaluation?.snapshots) return evaluation.marks.find((mark) => mark.id === "table")?.score ?? 0;
    await sleep(200);
  }
}
