// Writes a `go build -overlay` that gives the Worker bugs which the soak can set off, and prints its path.
// The product's own source has no such hook.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../../tools/wrangler.ts";

/** Nothing recovers a panic on a goroutine of its own, so it ends the instance. */
const EXIT = `go func() { panic("planted") }(); select {}`;

/** Statements to put first in a function, by file and by how the function starts. */
const BUGS: [file: string, start: string, statements: string][] = [
  [
    "domain/step.go",
    "func Step(",
    `if in.Event != nil {
      switch string(in.Event.Data) {
      case \`{"bug":"panic"}\`: panic("planted")
      case \`{"bug":"exit"}\`: ${EXIT}
      case \`{"bug":"overflow"}\`: var deeper func(); deeper = func() { deeper() }; deeper()
      case \`{"bug":"hoard"}\`: println(len(append(make([]byte, 0, 50<<20+len(in.Event.ID)), 0)))
      }
    }
    if before.LearnerID == "bad-result" && in.Result != nil { ${EXIT} }
    if before.LearnerID == "bad-timer" && in.Event == nil && in.Parked == nil { ${EXIT} }`,
  ],
  ["worker/api/edge.go", "func (e *Edge) serve(", `if r.URL.RawQuery == "bug=exit" { ${EXIT} }`],
  // Revoking a learner's tokens is only a way to start the clock.
  [
    "worker/agent/alarm.go",
    "func (a *Agent) Alarm(",
    `if a.Now().Since(a.Store.TokensRevokedAt) < 170*calendar.Second { ${EXIT} }`,
  ],
];

const folder = resolve(process.argv[2] ?? "");
mkdirSync(folder, { recursive: true });
const replacements = BUGS.map(([file, start, statements], n) => {
  const lines = readFileSync(join(ROOT, file), "utf8").split("\n");
  const at = lines.findIndex((line) => line.startsWith(start));
  if (at < 0) throw new Error(`${file} no longer has "${start}"`);
  writeFileSync(join(folder, `${n}.txt`), lines.toSpliced(at + 1, 0, statements).join("\n"));
  return [join(ROOT, file), join(folder, `${n}.txt`)];
});
writeFileSync(join(folder, "overlay.json"), JSON.stringify({ Replace: Object.fromEntries(replacements) }));
console.log(join(folder, "overlay.json"));
