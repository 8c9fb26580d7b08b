// `make bench`, or `make bench ONLY="light quiz" SCALE=0.3`. It exits with 1 if a figure is past its limit.
import { cpus } from "node:os";
import { bill } from "./bill.ts";
import { growth, memory } from "./growth.ts";
import { page } from "./large-page.ts";
import { llm } from "./llm.ts";
import { chosen } from "./measure.ts";
import { nudges } from "./nudges.ts";
import { pages } from "./pages.ts";
import { light, quiz, start } from "./rivals.ts";
import { roster } from "./roster.ts";
import { sandbox } from "./sandbox.ts";

console.log(`${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, benchmark] of chosen({ light, quiz, growth, start, memory, bill, llm, page, nudges, pages, roster, sandbox })) {
  console.log(`\n${name}`);
  await benchmark();
}
