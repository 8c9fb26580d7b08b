// How tests talk to a server: as its admin, as the mentor of a course of their own, and as its learners.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "../../tools/player.ts";
import { checkExchange } from "./openapi.js";

export const fractions = JSON.parse(readFileSync(new URL("../../courses/fractions.json", import.meta.url), "utf8"));

export class Client {
  constructor(url, token) {
    this.url = url;
    this.token = token;
  }

  /** Returns status, headers and body, whatever the status, once they are found to be as the OpenAPI file says. */
  async call(method, path, body, headers = {}) {
    const authorization = this.token ? { Authorization: `Bearer ${this.token}` } : {};
    const isEncoded = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      headers: { ...authorization, ...headers },
      body: isEncoded ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJSON = text !== "" && /json/.test(response.headers.get("content-type"));
    const reply = {
      status: response.status,
      headers: response.headers,
      text,
      body: isJSON ? JSON.parse(text) : text,
    };
    checkExchange(method, path, body, reply);
    return reply;
  }

  /** Returns the body of a reply that must be a success. */
  async ok(method, path, body) {
    const reply = await this.call(method, path, body);
    assert.ok(reply.status < 300, `${method} ${path}: ${reply.status} ${reply.text}`);
    return reply.body;
  }

  /** Returns the items of every page. */
  async list(path) {
    const separator = path.includes("?") ? "&" : "?";
    const items = [];
    let after = "";
    while (after !== null) {
      const page = await this.ok("GET", `${path}${separator}after=${after}`);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }
}

let serial = 0;

function uniqueId(prefix) {
  serial++;
  return `${prefix}-${serial}`;
}

/** A published course of its own, so that tests share a server and nothing else. */
export class Course {
  static async publish(server, changes = {}, base = fractions) {
    const course = new Course();
    course.server = server;
    course.id = uniqueId("course");
    course.path = `/v1/courses/${course.id}`;
    const policy = { quietHours: "none", llmMarks: "trusted", ...changes.policy };
    course.content = { ...base, ...changes, id: course.id, policy };
    await server.admin.ok("PUT", course.path, course.content);
    const { token } = await server.admin.ok("POST", "/v1/tokens", { role: "mentor", subject: "mentor", courses: [course.id] });
    course.mentor = server.as(token);
    return course;
  }

  async enrol(profile = {}, learnerId = uniqueId("learner"), more = {}) {
    const reply = await this.server.admin.ok("POST", `${this.path}/learners`, {
      learnerId,
      profile: { name: "Learner", ...profile },
      ...more,
    });
    return new Learner(this, learnerId, reply.token);
  }

  /** Returns a right answer to a question. */
  key(questionId) {
    const { type, answer } = this.content.questions.find((q) => q.id === questionId);
    return type === "text" ? answer[0] : answer;
  }

  /** Waits for a learner's ticket to reach the mentors' list. */
  ticket(learner, kind, status = "open") {
    return eventually(`a ${kind} ticket that is ${status}`, async () => {
      const tickets = await this.mentor.list(`${this.path}/tickets`);
      return tickets.find((t) => t.learnerId === learner.id && t.kind === kind && t.status === status);
    });
  }
}

export class Learner {
  constructor(course, id, token) {
    this.course = course;
    this.id = id;
    this.client = course.server.as(token);
    this.path = `${course.path}/learners/${encodeURIComponent(id)}`;
  }

  /** Returns a simulated learner who acts as this one, and is right with the chance that skill gives. */
  player(skill) {
    return new Player({
      url: this.client.url,
      token: this.client.token,
      course: this.course.content,
      learnerId: this.id,
      skill,
    });
  }

  get(suffix = "") {
    return this.client.ok("GET", this.path + suffix);
  }

  list(name) {
    return this.client.list(`${this.path}/${name}`);
  }

  /** Returns the whole reply to an event, whatever its status. */
  post(event, client = this.client) {
    return client.call("POST", `${this.path}/events`, event);
  }

  /** Returns the body of the reply to an event that must be accepted. */
  send(type, taskId, data, client = this.client) {
    return client.ok("POST", `${this.path}/events`, { id: uniqueId("event"), type, taskId, data });
  }

  fromMentor(type, data) {
    return this.send(type, undefined, data, this.course.mentor);
  }

  /** Answers a quiz rightly, except where answers says otherwise. */
  async quiz(taskId, answers = {}, confidence = undefined) {
    const task = await this.get(`/tasks/${encodeURIComponent(taskId)}`);
    const given = task.questions.map(({ id }) => ({
      questionId: id,
      answer: id in answers ? answers[id] : this.course.key(id),
      confidence,
    }));
    return this.send("QUIZ_COMPLETED", taskId, { answers: given });
  }

  async evaluation(id) {
    return (await this.list("evaluations")).find((e) => e.id === id);
  }

  /** Waits until an evaluation is graded, and returns it. */
  graded(id) {
    return eventually(`evaluation ${id} to be graded`, async () => {
      const evaluation = await this.evaluation(id);
      return evaluation.status === "graded" && evaluation;
    });
  }
}

// Each poll is a request, so polls thin out during a long wait and leave the CPU to the server.
const FIRST_POLL_MS = 100;
const LONGEST_POLL_MS = 1000;

/** Polls until probe gives something truthy, and returns that. The limit is only there to end a test that has failed. */
export async function eventually(what, probe, limitMs = 180_000) {
  const deadline = Date.now() + limitMs;
  let pauseMs = FIRST_POLL_MS;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await sleep(pauseMs);
    pauseMs = Math.min(2 * pauseMs, LONGEST_POLL_MS);
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** Checks a refusal and, if a path is given, that it names that field. */
export function assertProblem(reply, status, code, path) {
  assert.equal(reply.status, status, reply.text);
  assert.equal(reply.body.code, code, reply.text);
  assert.equal(reply.headers.get("content-type"), "application/problem+json");
  assert.ok(reply.body.detail);
  if (path) {
    const paths = reply.body.errors.map((error) => error.path);
    assert.ok(paths.includes(path), reply.text);
  }
}

/** The fractions course's tasks with none locked, and with changes to some by id. */
export function openTasks(changes = {}) {
  return fractions.tasks.map((task) => ({ ...task, requires: [], ...changes[task.id] }));
}
