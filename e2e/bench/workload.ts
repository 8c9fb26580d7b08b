// The courses and events that the benchmarks send.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/wrangler.ts";

export const COURSE = "/v1/courses/fractions";
export const fractions = JSON.parse(readFileSync(join(ROOT, "courses/fractions.json"), "utf8"));

/** With so short a freshAfter, repeats count as independent evidence, as a real learner's answers do. */
export const repeatable = { ...fractions, policy: { freshAfter: "1s" } };

export const LIGHT = { type: "WORK_SAVED", data: { draft: "Half of a cup, doubled, is one cup." } };

const ANSWERS = { cmp2: "c", cmp3: "a", name: "Denominator", halves: ["c", "a"], whole: true };

const inCopy = (id: string, copy: number): string => (copy ? `${id}-${copy}` : id);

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
  const copy = (n: number) => JSON.parse(JSON.stringify(items).replace(anyId, (_, id) => `"${inCopy(id, n)}"`));
  return Array.from({ length: count }, (_, n) => copy(n)).flat();
}

/** The course with so many times the competencies, goals, misconceptions, questions and tasks. */
export function enlarged(times: number): object {
  const lists = ["competencies", "goals", "misconceptions", "questions", "tasks"];
  const items: Item[] = [...lists.flatMap((list) => fractions[list]), ...fractions.competencies[0].indicators];
  const ids = items.map(({ id }) => id);
  return { ...repeatable, ...Object.fromEntries(lists.map((list) => [list, copies(fractions[list], ids, times)])) };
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
