// What the soak's tests share: a workerd that they may harm, and learners who keep working meanwhile.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN_TOKEN, Target } from "../bench/target.ts";
import { LIGHT, QUIZ } from "../bench/workload.ts";
import { Client, eventually } from "../support/client.js";

export const MISCHIEF = { wasm: new URL("../../build/bench/mischief.wasm", import.meta.url).pathname };

/** Returns a server as Course.publish takes one. */
export async function startSchool(settings = {}, build = {}) {
  const workerd = await Target.start(settings, build);
  const as = (token) => new Client(workerd.url, token);
  return { workerd, as, admin: as(ADMIN_TOKEN) };
}

/** Learners who each send one event after another, and send it again until it is acknowledged. */
export class Crowd {
  /** The status of each reply that was not a 200, or 0 where none came. */
  failures = [];
  duplicates = 0;
  #acknowledged = new Map();
  #stopping = false;
  #working;

  static async start(course, size) {
    const crowd = new Crowd();
    crowd.course = course;
    const learners = await Promise.all(Array.from({ length: size }, () => course.enrol()));
    crowd.#working = Promise.all(learners.map((learner) => crowd.#work(learner)));
    return crowd;
  }

  get events() {
    return [...this.#acknowledged.values()].flat().length;
  }

  async #work(learner) {
    const ids = [];
    this.#acknowledged.set(learner, ids);
    while (!this.#stopping) {
      const event = { id: `e${ids.length}`, ...(ids.length % 2 ? QUIZ : { ...LIGHT, taskId: QUIZ.taskId }) };
      const reply = await learner.post(event).catch(() => ({ status: 0 }));
      if (reply.status === 200) {
        ids.push(event.id);
        this.duplicates += reply.body.duplicate;
      } else {
        this.failures.push(reply.status);
        await sleep(100);
      }
    }
  }

  /** Waits until so many more events are acknowledged. */
  getsThrough(more) {
    const goal = this.events + more;
    return eventually(`${more} more events`, () => this.events >= goal);
  }

  async stop() {
    this.#stopping = true;
    await this.#working;
  }

  /** Checks that D1 catches up unasked, and that each object holds every acknowledged event once. */
  async assertWhole() {
    const { workerd } = this.course.server;
    const copied = async () => (await workerd.d1(`SELECT count(*) AS n FROM evidence WHERE course = '${this.course.id}'`))[0].n;
    const piecesOf = (ids) => Math.floor(ids.length / 2) * QUIZ.data.answers.length;
    const acknowledged = [...this.#acknowledged.values()].reduce((sum, ids) => sum + piecesOf(ids), 0);
    await eventually("D1 to catch up", async () => (await copied()) >= acknowledged);
    let pieces = 0;
    for (const [learner, ids] of this.#acknowledged) {
      const stored = (await learner.list("events")).map((event) => event.id);
      const unacknowledged = stored.length > ids.length ? [`e${ids.length}`] : [];
      assert.deepEqual(stored, [...ids, ...unacknowledged]);
      assert.equal((await learner.list("evidence")).length, piecesOf(stored));
      pieces += piecesOf(stored);
    }
    await eventually("D1 to match the objects", async () => (await copied()) === pieces);
  }
}
