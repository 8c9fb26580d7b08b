// Prints a V8 CPU profile of the Worker as its top functions, with Go, the shim and the runtime told apart.
import { readFileSync } from "node:fs";
import type { Profiler, Runtime } from "node:inspector";

const TOP = Number(process.env.TOP || 30);
const NAME_WIDTH = 110;

const BUNDLE_LINES = readFileSync(new URL("../../build/bench/stepwell/worker.js", import.meta.url), "utf8").split("\n");

/** How many samples fell on each name. */
type Tally = Map<string, number>;

/**
 * A goroutine that resumes has lost its Wasm frames, so the total of a Go function leaves out what it
 * does after a wait or after its stack has grown. Self times are whole.
 */
export function printProfile({ nodes, samples = [] }: Profiler.Profile, msPerSample: number): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = parentsOf(nodes);
  const byLayer: Tally = new Map();
  const bySelf: Tally = new Map();
  const byTotal: Tally = new Map();
  let busySamples = 0;
  for (const [id, hits] of Map.groupBy(samples, (sample) => sample)) {
    const leaf = byId.get(id);
    if (!leaf || ["(idle)", "(program)"].includes(leaf.callFrame.functionName)) continue;
    busySamples += hits.length;
    add(byLayer, layerOf(leaf.callFrame), hits.length);
    add(bySelf, nameOf(leaf), hits.length);
    for (const name of namesOnStack(leaf, parents)) add(byTotal, name, hits.length);
  }

  function printTable(title: string, tally: Tally, rowsMax: number): void {
    console.log(`\n  ms each      %  ${title}`);
    const largestFirst = [...tally].sort(([, a], [, b]) => b - a);
    for (const [name, hits] of largestFirst.slice(0, rowsMax)) {
      const ms = (hits * msPerSample).toFixed(3);
      const percent = ((100 * hits) / busySamples).toFixed(1);
      console.log(`${ms.padStart(9)}${percent.padStart(7)}  ${name.slice(0, NAME_WIDTH)}`);
    }
  }
  printTable("by layer", byLayer, TOP);
  printTable("by self time", bySelf, TOP);
  printTable("by total time", byTotal, 2 * TOP);
}

function add(tally: Tally, name: string, samples: number): void {
  tally.set(name, (tally.get(name) ?? 0) + samples);
}

/** Returns each node's caller, by the node's id. */
function parentsOf(nodes: Profiler.ProfileNode[]): Map<number, Profiler.ProfileNode> {
  const parents = new Map<number, Profiler.ProfileNode>();
  for (const node of nodes) {
    for (const child of node.children ?? []) parents.set(child, node);
  }
  return parents;
}

/** Returns a set, so that a function which calls itself is counted once. */
function namesOnStack(leaf: Profiler.ProfileNode, parents: Map<number, Profiler.ProfileNode>): Set<string> {
  const names = new Set<string>();
  let node: Profiler.ProfileNode | undefined = leaf;
  while (node) {
    names.add(nameOf(node));
    node = parents.get(node.id);
  }
  return names;
}

function nameOf({ callFrame }: Profiler.ProfileNode): string {
  return layerOf(callFrame).padEnd(12) + labelOf(callFrame);
}

/** Returns a function's name or, if it has none, its first line. */
function labelOf({ url, functionName, lineNumber }: Runtime.CallFrame): string {
  const name = functionName.replace(/^\$/, "");
  if (name) return name;
  if (!url.endsWith("worker.js")) return "(native)";
  return BUNDLE_LINES[lineNumber]?.trim().replace(/: \/\*.*/, "") ?? "";
}

function layerOf(frame: Runtime.CallFrame): string {
  const { url, functionName } = frame;
  if (url.endsWith("worker.js")) return labelOf(frame).startsWith('"syscall/js') ? "Go to JS" : "shim";
  if (!url.startsWith("wasm:") || functionName.includes("-to-")) return "workerd";
  if (/^\$?syscall_js/.test(functionName)) return "Go to JS";
  if (/^\$?(stepwell|main)[_.]/.test(functionName)) return "Go, ours";
  if (/^\$?(runtime[_.]|internal_runtime|[^.]*$)/.test(functionName)) return "Go runtime";
  return "Go library";
}
