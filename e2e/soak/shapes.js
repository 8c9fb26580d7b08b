// Courses that fill the limit on a file, each in the way that costs one part of the reader most.
import { fractions } from "../support/client.js";

const MB = 2 ** 20;

export function many(count, make) {
  return Array.from({ length: count }, (_, n) => make(n));
}

const short = (n) => n.toString(36);
const prose = (n, bytes) => `${n} `.padEnd(bytes, "is it so? ");
const options = (count) => many(count, (n) => ({ id: short(n), text: short(n) }));
const truths = (count) => many(count, (n) => ({ id: short(n), type: "boolean", prompt: "P", answer: true }));
const choice = (count) => ({ type: "choice", options: options(count), answer: "0" });

/** Returns the changes that add so many questions, which are true or false unless make says otherwise. */
function bank(count, make) {
  const base = { type: "boolean", prompt: "P", indicators: ["add"], answer: true };
  return { questions: [...fractions.questions, ...many(count, (n) => ({ id: `q${short(n)}`, ...base, ...make(n) }))] };
}

function tasks(count, make) {
  return { tasks: [...fractions.tasks, ...many(count, (n) => ({ id: `t${n}`, title: "T", ...make(n) }))] };
}

function longIds() {
  const ids = many(10, (n) => String(n).padEnd(60, "i"));
  const competency = { id: "long", title: "L", indicators: ids.map((id) => ({ id, title: "I" })) };
  const changes = bank(9700, (n) => ({ id: String(n).padEnd(128, "q"), indicators: ids }));
  return { ...changes, competencies: [...fractions.competencies, competency] };
}

function widePools() {
  const questions = many(100, (n) => `q${short(n)}`);
  return { ...bank(9900, (n) => ({ prompt: prose(n, 700) })), ...tasks(980, () => ({ type: "quiz", pick: 5, questions })) };
}

/** Each is a little under 8 MB as JSON. */
export const JSON_SHAPES = {
  "long prompts": () => bank(9900, (n) => ({ prompt: prose(n, 750) })),
  "many options": () => bank(6800, () => choice(50)),
  "many steps": () => bank(5300, () => ({ steps: many(60, (n) => ({ id: short(n), prompt: "S" })) })),
  "many parts": () => bank(1450, () => ({ type: "parts", answer: undefined, parts: truths(100) })),
  "large questions": () => {
    const parts = many(100, (n) => ({ id: short(n), prompt: "P", ...choice(4) }));
    return bank(10, () => ({ steps: many(53, (n) => ({ id: short(n), type: "parts", prompt: "S", parts })) }));
  },
  "long ids": longIds,
  "wide pools": widePools,
  "long lessons": () => tasks(980, (n) => ({ type: "lesson", indicators: ["add"], body: prose(n, 8300) })),
  knowledge: () => ({ knowledge: { notes: many(8000, (n) => prose(n, 1020)) } }),
};

/** Writes a value in YAML's brackets, with no quotes and as few spaces as can be. */
function flow(value) {
  return JSON.stringify(value).replaceAll('"', "").replaceAll(":", ": ");
}

/** Returns a course's text, in which the line that entry makes is repeated under a key until it has 1 MB. */
function filled(content, key, entry) {
  const { [key]: given, ...rest } = content;
  const lines = Object.entries(rest).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  lines.push(`${key}:\n`, ...[given].flat().map((item) => `- ${JSON.stringify(item)}\n`));
  let bytes = Buffer.byteLength(lines.join(""));
  for (let n = 0; bytes + entry(n).length <= MB; n++) {
    lines.push(entry(n));
    bytes += entry(n).length;
  }
  return lines.join("");
}

const question = (n, keys) => `- ${flow({ id: `q${short(n)}`, prompt: "P", indicators: ["add"], ...keys })}\n`;

/** Each writes a course as 1 MB of YAML. */
export const YAML_SHAPES = {
  "a question a line": (content) => filled(content, "questions", (n) => question(n, choice(8))),
  "short texts": (content) =>
    filled(content, "questions", (n) => question(n, { type: "text", answer: many(50, (i) => `t${short(i)}`) })),
  "merged questions": (content) =>
    filled(content, "questions", (n) =>
      n === 0
        ? question(0, choice(12)).replace("- ", "- &first ")
        : `- {<<: *first, id: q${short(n)}, prompt: ${"P".repeat(90)}}\n`,
    ),
  "one long line": (content) => filled(content, "knowledge", () => `- [[${"1,".repeat(500_000)}]]\n`),
  "keys alone": (content) => filled(content, "knowledge", () => `- {${"ab,".repeat(330_000)}}\n`),
  comments: (content) => filled(content, "knowledge", () => "#\n\n".repeat(1000)),
};
