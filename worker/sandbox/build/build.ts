// Writes build/sandbox: for each language a metered module, and the image of the memory that a test starts from.
// The Worker itself is bundled beside them, so that the folder is all that a deploy or `make dev` needs.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { Instance } from "../instance.ts";
import { JAVASCRIPT_EXPORTS, JavaScript } from "../javascript/machine.ts";
import { PAGES, type Role } from "../pages.ts";
import { PYTHON_EXPORTS, Python } from "../python/machine.ts";
import { World } from "../world.ts";
import { meter } from "./module.ts";

const ROOT = join(import.meta.dirname, "../../..");
const OUT = join(ROOT, "build/sandbox");
/** Each may import those before it, by its name after an underscore. */
const PYTHON_GUEST = ["setup", "values", "mirrors", "shared", "failures", "bridge", "program", "assertions", "judge", "entries"];

const read = (path: string) => readFileSync(join(ROOT, path));
const bufferOf = (bytes: Uint8Array) => new Uint8Array(bytes).buffer;
const write = (name: string, ...pieces: Uint8Array[]) => writeFileSync(join(OUT, name), Buffer.concat(pieces));
const memory = (initial: number, maximum: number) => new WebAssembly.Memory({ initial, maximum });
/** Python draws the seed of its hashes as it starts. Were that random, each build would order a set of strings differently. */
const newWorld = () => new World({ fuel: Number.MAX_SAFE_INTEGER, seed: 0, now: 0, outputBytesMax: 32 << 20 });

function buildPython(): void {
  const keep = [...PYTHON_EXPORTS, "malloc", "free", "__indirect_function_table"];
  const { boot, run } = meter(read("node_modules/pyodide/pyodide.asm.wasm"), keep);
  const guest = (name: string) => read(`worker/sandbox/python/guest/${name}.py`).toString();

  const compiling = newWorld();
  const sources = bufferOf(read("node_modules/pyodide/python_stdlib.zip"));
  new Python(new Instance(boot, memory(PAGES.program, PAGES.program)), compiling, sources).boot({ _compile: guest("compile") });
  const library = compiling.stdout;

  // One image serves both roles, so it is made in the smaller memory.
  const instance = new Instance(boot, memory(PAGES.test, PAGES.test));
  new Python(instance, newWorld(), bufferOf(library)).boot(
    Object.fromEntries(PYTHON_GUEST.map((name) => [`_${name}`, guest(name)])),
  );
  write("python-image.bin", ...instance.saveImage());
  write("python-library.bin", library);
  write("python.wasm", run);
}

async function buildJavaScript(): Promise<void> {
  const { boot, run, pages } = meter(read("node_modules/quickjs-wasi/quickjs.wasm"), [...JAVASCRIPT_EXPORTS, "malloc", "free"]);
  for (const role of Object.keys(PAGES) as Role[]) {
    const instance = new Instance(boot, memory(pages, PAGES[role]));
    new JavaScript(instance, newWorld(), new ArrayBuffer(0)).boot();
    write(`javascript-${role}.bin`, ...instance.saveImage());
  }
  write("javascript-guest.bin", Buffer.from(await bundleGuest()));
  write("javascript.wasm", run);
}

/** Returns one expression, whose value is the guest's function. It leaves no global behind. */
async function bundleGuest(): Promise<string> {
  const lib = { entry: join(ROOT, "worker/sandbox/javascript/guest/main.ts"), name: "guest", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "warn", build: { lib, target: "es2024", write: false } });
  const [bundle] = [built].flat();
  if (!bundle || !("output" in bundle)) throw new Error("the guest was not bundled");
  return `(() => { "use strict"; ${bundle.output[0].code}; return guest })()`;
}

async function bundleWorker(): Promise<void> {
  const lib = { entry: join(ROOT, "worker/sandbox/worker.ts"), formats: ["es" as const], fileName: () => "worker.js" };
  const rolldownOptions = { external: /\.(wasm|bin)$/, output: { paths: (id: string) => `./${basename(id)}` } };
  await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, rolldownOptions, target: "es2024", minify: false, outDir: OUT, emptyOutDir: false },
  });
}

mkdirSync(OUT, { recursive: true });
await bundleWorker();
await buildJavaScript();
buildPython();
