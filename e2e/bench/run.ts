// `make bench`, or `make bench ONLY=quiz`. It exits with 1 if a figure is past its limit.
import { cpus } from "node:os";
import { llm, page } from "./grading.ts";
import { nudges } from "./nudges.ts";
import { pages } from "./pages.ts";
import { quiz } from "./quiz.ts";

const benchmarks: Record<string, () => Promise<void>> = { quiz, llm, page, nudges, pages };

console.log(`${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
  const benchmark = benchmarks[name];
  if (!benchmark) throw new Error(`there is no benchmark "${name}"; there are ${Object.keys(benchmarks).join(", ")}`);
  console.log(`\n${name}`);
  await benchmark();
}
