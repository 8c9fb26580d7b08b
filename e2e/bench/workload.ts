// The courses and events that the benchmarks send.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/wrangler.ts";

export const COURSE = "/v1/courses/fractions";
export const fractions = JSON.parse(readFileSync(join(ROOT, "courses/fractions.json"), "utf8"));

/** With so short a freshAfter, repeats count as independent evidence, as a real learner's answers do. */
export const repeatable = { ...fractions, policy: { freshAfter: "1s" } };

/** Every task is open from the start, and no mark of the LLM waits for a mentor. */
export const unlocked = {
  ...fractions,
  policy: { llmMarks: "trusted" },
  tasks: fractions.tasks.map((task: object) => ({ ...task, requires: [] })),
};

export const LIGHT = { type: "WORK_SAVED", data: { draft: "Half of a cup, doubled, is one cup." } };

const ANSWERS = { cmp2: "c", cmp3: "a", name: "Denominator", halves: ["c", "a"], whole: true };

/** Returns what an id is in a copy. Copy 0 is the original. */
function inCopy(id: string, copy: number): string {
  return copy === 0 ? id : `${id}-${copy}`;
}

/** Five questions with one wrong answer, which passes, from a copy that `enlarged` or `withQuizzes` made. */
export function quizIn(copy: number): object {
  const answers = Object.entries(ANSWERS).map(([id, answer]) => ({ questionId: inCopy(id, copy), answer }));
  return { type: "QUIZ_COMPLETED", taskId: inCopy("comparing", copy), data: { answers } };
}

export const QUIZ = quizIn(0);

type Item = { id: string };

/** Returns so many copies of items, in each of which the ids are its own. */
function copies(items: Item[], ids: string[], count: number): Item[] {
  const anyId = new RegExp(`"(${ids.join("|")})"`, "g");
  const original = JSON.stringify(items);
  const all: Item[] = [];
  for (let copy = 0; copy < count; copy++) {
    const renamed = original.replace(anyId, (_, id) => `"${inCopy(id, copy)}"`);
    all.push(...JSON.parse(renamed));
  }
  return all;
}

/** The course with so many times the competencies, goals, misconceptions, questions and tasks. */
export function enlarged(times: number): object {
  const lists = ["competencies", "goals", "misconceptions", "questions", "tasks"];
  const items: Item[] = [...lists.flatMap((list) => fractions[list]), ...fractions.competencies[0].indicators];
  const ids = items.map(({ id }) => id);
  const course = { ...repeatable };
  for (const list of lists) course[list] = copies(fractions[list], ids, times);
  return course;
}

/** The course with so many five-question quizzes, so that each can be a first attempt. */
export function withQuizzes(count: number): object {
  const ids = ["comparing", ...Object.keys(ANSWERS)];
  const grown = (items: Item[]) => {
    const quiz = items.filter(({ id }) => ids.includes(id));
    return [...items, ...copies(quiz, ids, count).slice(quiz.length)];
  };
  return { ...fractions, questions: grown(fractions.questions), tasks: grown(fractions.tasks) };
}
