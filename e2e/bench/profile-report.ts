// Prints a V8 CPU profile of the Worker as its top functions, with Go, the shim and the runtime told apart.
import { readFileSync } from "node:fs";
import type { Profiler, Runtime } from "node:inspector";

const TOP = Number(process.env.TOP || 30);

const BUNDLE = readFileSync(new URL("../../build/bench/stepwell/worker.js", import.meta.url), "utf8").split("\n");

/** Names a function that has no name by its first line. */
function labelOf({ url, functionName, lineNumber }: Runtime.CallFrame): string {
  const line = url.endsWith("worker.js") ? BUNDLE[lineNumber]?.trim().replace(/: \/\*.*/, "") : "(native)";
  return functionName.replace(/^\$/, "") || (line ?? "");
}

function layerOf(frame: Runtime.CallFrame): string {
  const { url, functionName } = frame;
  if (url.endsWith("worker.js")) return labelOf(frame).startsWith('"syscall/js') ? "Go to JS" : "shim";
  if (!url.startsWith("wasm:") || functionName.includes("-to-")) return "workerd";
  if (/^\$?syscall_js/.test(functionName)) return "Go to JS";
  if (/^\$?(stepwell|main)[_.]/.test(functionName)) return "Go, ours";
  return /^\$?(runtime[_.]|internal_runtime|[^.]*$)/.test(functionName) ? "Go runtime" : "Go library";
}

/**
 * A goroutine that resumes has lost its Wasm frames, so the total of a Go function leaves out what it
 * does after a wait or after its stack has grown. Self times are whole.
 */
export function printProfile({ nodes, samples = [] }: Profiler.Profile, msPerSample: number): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node] as const)));
  const nameOf = ({ callFrame }: Profiler.ProfileNode) => layerOf(callFrame).padEnd(12) + labelOf(callFrame);
  const [layers, self, total] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  let busy = 0;
  for (const [id, hits] of Map.groupBy(samples, (sample) => sample)) {
    const leaf = byId.get(id);
    if (!leaf || ["(idle)", "(program)"].includes(leaf.callFrame.functionName)) continue;
    const add = (counts: Map<string, number>, name: string) => counts.set(name, (counts.get(name) ?? 0) + hits.length);
    const stack = new Set<string>();
    for (let node: typeof leaf | undefined = leaf; node; node = parents.get(node.id)) stack.add(nameOf(node));
    for (const name of stack) add(total, name);
    add(self, nameOf(leaf));
    add(layers, layerOf(leaf.callFrame));
    busy += hits.length;
  }
  const tables = { "by layer": layers, "by self time": self, "by total time": total };
  for (const [title, counts] of Object.entries(tables)) {
    console.log(`\n  ms each      %  ${title}`);
    for (const [name, hits] of [...counts].sort(([, a], [, b]) => b - a).slice(0, counts === total ? 2 * TOP : TOP)) {
      console.log(
        `${(hits * msPerSample).toFixed(3).padStart(9)}${((100 * hits) / busy).toFixed(1).padStart(7)}  ${name.slice(0, 110)}`,
      );
    }
  }
}
