// What the soak's tests share: a workerd that they may harm, and learners who keep working meanwhile.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../tools/wrangler.ts";
import { ADMIN_TOKEN, Target } from "../bench/target.ts";
import { QUIZ } from "../bench/workload.ts";
import { Client, eventually } from "../support/client.js";

/** The build of the Worker that has the bugs of mischief.ts planted in it. */
export const MISCHIEF = { wasm: join(ROOT, "build/bench/mischief.wasm") };

/** A light event that is always recorded, as a save with only a draft is not. */
export const NOTES = { type: "WORK_SAVED", data: { notes: "Half of a cup, doubled, is one cup." } };

const RESEND_AFTER_MS = 100;

/** Returns a server as Course.publish takes one. */
export async function startSchool(settings = {}, build = {}) {
  const workerd = await Target.start({ settings, ...build });
  const as = (token) => new Client(workerd.url, token);
  return { workerd, as, admin: as(ADMIN_TOKEN) };
}

/** A learner in a crowd saves work and takes a quiz by turns. */
function nthEvent(n) {
  const event = n % 2 === 0 ? { ...NOTES, taskId: QUIZ.taskId } : QUIZ;
  return { id: `e${n}`, ...event };
}

/** Returns how many pieces of evidence come of a learner's first so many events. */
function evidenceFrom(events) {
  const quizzes = Math.floor(events / 2);
  return quizzes * QUIZ.data.answers.length;
}

/** Learners who each send one event after another, and send it again until it is acknowledged. */
export class Crowd {
  /** The status of each reply that was not a 200, or 0 where none came. */
  failures = [];
  duplicates = 0;
  /** The ids of each learner's acknowledged events, in order. */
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
      const event = nthEvent(ids.length);
      const reply = await learner.post(event).catch(() => ({ status: 0 }));
      if (reply.status === 200) {
        ids.push(event.id);
        if (reply.body.duplicate) this.duplicates++;
      } else {
        this.failures.push(reply.status);
        await sleep(RESEND_AFTER_MS);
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
    let acknowledgedPieces = 0;
    for (const ids of this.#acknowledged.values()) acknowledgedPieces += evidenceFrom(ids.length);
    await eventually("D1 to catch up", async () => (await this.#piecesInD1()) >= acknowledgedPieces);

    let storedPieces = 0;
    for (const [learner, ids] of this.#acknowledged) {
      const stored = (await learner.list("events")).map((event) => event.id);
      // One more event may have been stored, if its reply was lost just before the crowd stopped.
      const unacknowledged = stored.length > ids.length ? [nthEvent(ids.length).id] : [];
      assert.deepEqual(stored, [...ids, ...unacknowledged]);
      assert.equal((await learner.list("evidence")).length, evidenceFrom(stored.length));
      storedPieces += evidenceFrom(stored.length);
    }
    await eventually("D1 to match the objects", async () => (await this.#piecesInD1()) === storedPieces);
  }

  async #piecesInD1() {
    const { id, server } = this.course;
    const query = `SELECT total(pieces) AS pieces FROM evidence JOIN learners ON number = learner WHERE course = '${id}'`;
    const [{ pieces }] = await server.workerd.d1(query);
    return pieces;
  }
}
