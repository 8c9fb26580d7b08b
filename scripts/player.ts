// A simulated learner of the sample course, who does what the agent assigns.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "./client.ts";

interface Question {
  id: string;
  type: string;
  answer: unknown;
  options?: { id: string; misconception?: string }[];
  variables?: object;
  prompt: string | Record<string, string>;
}

export interface CourseFile {
  id: string;
  questions: Question[];
}

interface Standing {
  nextAction: { type: string };
  task: {
    id: string;
    type: string;
    questions: { id: string; prompt: string }[];
    deliverables: { id: string; type: string }[];
  } | null;
}

const WORDS =
  "river stone garden bread window music evening bicycle market cloud letter forest lantern harbour kitchen meadow".split(" ");

/** Enough for the sample course's templates: sums of products, with no other number in the prompt. */
function workOut(template: Question, prompt: string): number {
  const names = [...JSON.stringify(template.prompt).matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name);
  const numbers = prompt.match(/\d+/g) ?? [];
  const factor = (word: string) => Number(numbers[names.indexOf(word.trim())] ?? word);
  return String(template.answer)
    .split("+")
    .reduce((sum, term) => sum + term.split("*").reduce((product, word) => product * factor(word), 1), 0);
}

export class Player {
  /** Where the learner has published. With none, they stop at the last project. */
  site?: string;
  readonly #url: string;
  readonly #token: string;
  readonly #course: CourseFile;
  readonly #skill: number;
  #draws = 0;
  #lastEvaluation?: string;

  constructor(url: string, token: string, course: CourseFile, skill: number) {
    this.#url = url;
    this.#token = token;
    this.#course = course;
    this.#skill = skill;
  }

  async send(type: string, data?: object): Promise<void> {
    const reply = await request<{ evaluation?: { id: string } }>(`${this.#url}/events`, this.#token, "POST", {
      id: crypto.randomUUID(),
      type,
      data,
    });
    this.#lastEvaluation = reply.evaluation?.id ?? this.#lastEvaluation;
  }

  ask(text: string): Promise<unknown> {
    return request(`${this.#url}/support`, this.#token, "POST", { text });
  }

  appeal(text: string): Promise<void> {
    return this.send("APPEAL_REQUESTED", { evaluationId: this.#lastEvaluation, text });
  }

  /** Does up to so many tasks, and returns the type of the action that comes next. */
  async play(tasks: number): Promise<string> {
    for (let done = 0; ; done++) {
      const { task, nextAction } = await request<Standing>(this.#url, this.#token, "GET");
      if (!task || done === tasks || (!this.site && task.deliverables.some(({ type }) => type === "url"))) return nextAction.type;
      if (task.type === "quiz") {
        await this.send("QUIZ_COMPLETED", {
          answers: task.questions.map(({ id, prompt }) => ({ questionId: id, answer: this.#answer(id, prompt) })),
        });
      } else {
        await this.send("TASK_SUBMITTED", {
          deliverables: Object.fromEntries(task.deliverables.map(({ id }) => [id, this.#deliverable(id)])),
        });
      }
      if (task.type === "project") await this.#checked();
    }
  }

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

  async #checked(): Promise<void> {
    const read = () =>
      request<{ snapshots?: unknown; status: string }>(`${this.#url}/evaluations/${this.#lastEvaluation}`, this.#token, "GET");
    for (let work = await read(); work.status === "pending" && !work.snapshots; work = await read()) await sleep(100);
  }

  /** From 0 to 1, and the same on every run. */
  #draw(): number {
    return (
      createHash("sha256")
        .update(`${this.#url.split("/").at(-1)} ${this.#draws++}`)
        .digest()
        .readUInt16BE() /
      2 ** 16
    );
  }

  #prose(): string {
    return Array.from({ length: 60 }, () => WORDS[Math.floor(this.#draw() * WORDS.length)]).join(" ");
  }

  #answer(id: string, prompt: string): unknown {
    const question = this.#course.questions.find((q) => q.id === id);
    if (!question || question.type === "open") return "A simulated answer.";
    if (this.#draw() < this.#skill) {
      if (question.variables) return workOut(question, prompt);
      return question.type === "text" ? (question.answer as string[])[0] : question.answer;
    }
    return (
      question.options?.find((option) => option.misconception)?.id ??
      { boolean: !question.answer, number: 7, text: "no idea" }[question.type]
    );
  }

  #deliverable(id: string): unknown {
    const styles = { name: "style.css", content: ".things { display: flex; padding: 1rem; }" };
    return { page: { name: "index.html", content: this.page() }, styles, site: this.site, notes: this.#prose() }[id];
  }
}
