// A simulated learner of the sample course, who does what the agent assigns.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../client/client.ts";
import type { Answer, Event, Handed, Task } from "../client/schema.ts";

/** A question as the course's file has it, with its key. */
interface KeyedQuestion {
  id: string;
  type: string;
  answer: Answer;
  options?: { id: string; misconception?: string }[];
  variables?: object;
  prompt: string | Record<string, string>;
}

export type CourseFile = {
  id: string;
  questions: KeyedQuestion[];
};

interface PlayerOptions {
  url: string;
  token: string;
  course: CourseFile;
  learnerId: string;
  /** The chance of a right answer, from 0 to 1. */
  skill: number;
}

const LEARNER = "/v1/courses/{course}/learners/{learner}";
const POLL_MS = 100;
const PROSE_WORDS = 60;
const VOCABULARY =
  "river stone garden bread window music evening bicycle market cloud letter forest lantern harbour kitchen meadow".split(" ");

export class Player {
  /** Where the learner has published. With none, they stop at the last project. */
  site?: string;
  readonly #client: Client;
  readonly #params: { course: string; learner: string };
  readonly #course: CourseFile;
  readonly #skill: number;
  #draws = 0;
  #lastEvaluationId = "";

  constructor({ url, token, course, learnerId, skill }: PlayerOptions) {
    this.#client = new Client({ url, token });
    this.#params = { course: course.id, learner: learnerId };
    this.#course = course;
    this.#skill = skill;
  }

  /** Does up to so many tasks, and returns the type of the action that comes next. */
  async play(tasksMax: number): Promise<string> {
    for (let done = 0; ; done++) {
      const { task, nextAction } = await this.#client.call("get", LEARNER, this.#params);
      if (!task || done === tasksMax || !this.#canDo(task)) return nextAction.type;
      if (task.type === "quiz") {
        await this.#answerQuiz(task);
      } else {
        await this.#handIn(task);
      }
    }
  }

  async ask(text: string): Promise<void> {
    await this.#client.call("post", `${LEARNER}/support`, this.#params, { text });
  }

  /** Appeals against the latest mark. */
  appeal(text: string): Promise<void> {
    return this.#send({ type: "APPEAL_REQUESTED", data: { evaluationId: this.#lastEvaluationId, text } });
  }

  pause(): Promise<void> {
    return this.#send({ type: "PAUSED" });
  }

  /** Returns a web page that passes the checks of the sample course's projects. */
  page(): string {
    return `<!doctype html>
<html lang="en">
<head><title>A simulated page</title><meta name="viewport" content="width=device-width"><link rel="stylesheet" href="style.css"></head>
<body>
  <h1>A simulated page</h1>
  <h2>Words</h2>
  <p>${this.#prose()}</p>
  <h2>Things</h2>
  <ul class="things"><li>One</li><li>Two</li><li><a href="https://example.org">Three</a></li></ul>
  <img src="garden.jpg" alt="A garden in the evening">
</body>
</html>`;
  }

  #canDo(task: Task): boolean {
    const needsSite = task.deliverables.some(({ type }) => type === "url");
    return !needsSite || this.site !== undefined;
  }

  async #send(event: Event): Promise<void> {
    const { evaluation } = await this.#client.call("post", `${LEARNER}/events`, this.#params, event);
    if (evaluation) this.#lastEvaluationId = evaluation.id;
  }

  #answerQuiz(task: Task): Promise<void> {
    const answers = task.questions.map(({ id, prompt }) => ({ questionId: id, answer: this.#answer(id, prompt) }));
    return this.#send({ type: "QUIZ_COMPLETED", data: { answers } });
  }

  #answer(questionId: string, prompt: string): Answer | undefined {
    const question = this.#course.questions.find(({ id }) => id === questionId);
    if (!question || question.type === "open") return "A simulated answer.";
    return this.#draw() < this.#skill ? rightAnswer(question, prompt) : wrongAnswer(question);
  }

  async #handIn(task: Task): Promise<void> {
    const deliverables = Object.fromEntries(task.deliverables.map(({ id }) => [id, this.#deliverable(id)]));
    await this.#send({ type: "TASK_SUBMITTED", data: { deliverables } });
    if (task.type === "project") await this.#waitForChecks();
  }

  #deliverable(id: string): Handed {
    const work: Record<string, Handed> = {
      page: { name: "index.html", content: this.page() },
      styles: { name: "style.css", content: ".things { display: flex; padding: 1rem; }" },
      site: this.site ?? "",
      notes: this.#prose(),
    };
    return work[id] ?? "";
  }

  /** Waits until the latest project has been fetched and checked. It may then still be waiting for a mentor. */
  async #waitForChecks(): Promise<void> {
    const params = { ...this.#params, id: this.#lastEvaluationId };
    for (;;) {
      const evaluation = await this.#client.call("get", `${LEARNER}/evaluations/{id}`, params);
      if (evaluation.status !== "pending" || evaluation.snapshots) return;
      await sleep(POLL_MS);
    }
  }

  /** Returns words that differ between learners, so that nobody's work looks copied. */
  #prose(): string {
    const word = () => VOCABULARY[Math.floor(this.#draw() * VOCABULARY.length)];
    return Array.from({ length: PROSE_WORDS }, word).join(" ");
  }

  /** Returns a number from 0 to 1. A learner draws the same numbers on every run. */
  #draw(): number {
    const hash = createHash("sha256").update(`${this.#params.learner} ${this.#draws}`).digest();
    this.#draws++;
    return hash.readUInt16BE() / 2 ** 16;
  }
}

function rightAnswer(question: KeyedQuestion, prompt: string): Answer {
  if (question.variables) return solveTemplate(question, prompt);
  // A text question's key lists every answer that it accepts.
  if (question.type === "text") return (question.answer as [string])[0];
  return question.answer;
}

/** Prefers an option that shows a misconception, so that mentors have some to see. Other kinds of question are skipped. */
function wrongAnswer(question: KeyedQuestion): Answer | undefined {
  const misconceived = question.options?.find((option) => option.misconception);
  if (misconceived) return misconceived.id;
  const byType: Record<string, Answer> = { boolean: !question.answer, number: 7, text: "no idea" };
  return byType[question.type];
}

/**
 * Works out the answer from the numbers that the prompt shows. This is enough for the sample course's templates,
 * whose keys are sums of products and whose prompts hold no numbers but their variables.
 */
function solveTemplate(template: KeyedQuestion, prompt: string): number {
  const placeholders = JSON.stringify(template.prompt).matchAll(/\{\{(\w+)\}\}/g);
  const names = Array.from(placeholders, ([, name]) => name);
  const shown = prompt.match(/\d+/g) ?? [];
  let sum = 0;
  for (const term of String(template.answer).split("+")) {
    let product = 1;
    for (const factor of term.split("*")) {
      const position = names.indexOf(factor.trim());
      product *= Number(position === -1 ? factor : shown[position]);
    }
    sum += product;
  }
  return sum;
}
