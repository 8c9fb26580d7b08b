// The floor that Stepwell is measured against: a plain JavaScript object that checks the same token
// and makes the same reads and writes for an event, in its own storage and in D1, with no tutoring.
import { DurableObject } from "cloudflare:workers";
import { subjectOf } from "./token.ts";

interface Env {
  DB: D1Database;
  LEARNER: DurableObjectNamespace<Learner>;
  TOKEN_SECRET: string;
}

/** Records as Stepwell wrote them for one quiz, so that the rows here are as large as its own. */
export interface Template {
  state: object;
  evidence: object[];
  decisions: object[];
  messages: object[];
  evaluation: object;
}

const SYNC_DELAY_MS = 3000;

export class Learner extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  async enrol(learner: string, template: Template): Promise<void> {
    this.#sql.exec(`
      CREATE TABLE state (learner TEXT, seq INTEGER, synced INTEGER, sync_due INTEGER, body TEXT);
      CREATE TABLE journal (seq INTEGER PRIMARY KEY, event_id TEXT UNIQUE, input, evidence, decisions, messages, reply);
      CREATE TABLE evaluations (seq INTEGER PRIMARY KEY, body TEXT)`);
    this.#sql.exec("INSERT INTO state VALUES (?, 0, 0, NULL, ?)", learner, JSON.stringify(template.state));
    await this.ctx.storage.put("template", template);
    await this.env.DB.prepare(
      "INSERT INTO learners (course, id, incarnation, enrolled_at, summary) VALUES ('bench', ?1, ?1, 0, '{}')",
    )
      .bind(learner)
      .run();
  }

  #template?: Template;

  async event(body: string): Promise<string> {
    this.#template ??= (await this.ctx.storage.get<Template>("template")) as Template;
    const { evidence, decisions, messages, evaluation } = this.#template;
    const event = JSON.parse(body) as { id: string; type: string };
    const [first] = this.#sql.exec<{ reply: string }>("SELECT reply FROM journal WHERE event_id = ?", event.id);
    if (first) return first.reply;

    const row = this.#sql
      .exec<{ seq: number; sync_due: number | null; body: string }>("SELECT seq, sync_due, body FROM state")
      .one();
    const seq = row.seq + 1;
    const state = { ...JSON.parse(row.body), seq };
    if (event.type === "WORK_SAVED") {
      const reply = JSON.stringify({ eventId: event.id });
      this.#sql.exec("INSERT INTO journal (seq, event_id, input, reply) VALUES (?, ?, ?, ?)", seq, event.id, body, reply);
      this.#sql.exec("UPDATE state SET seq = ?, body = ?", seq, JSON.stringify(state));
      return reply;
    }
    const pieces = evidence.map((piece, n) => ({ ...piece, id: `evd_0123456789abc_${seq}_${n}` }));
    const reply = JSON.stringify({ eventId: event.id, evaluation });
    const syncDue = row.sync_due ?? Date.now() + SYNC_DELAY_MS;
    this.ctx.storage.transactionSync(() => {
      const records = [event, pieces, decisions, messages].map((record) => JSON.stringify(record));
      this.#sql.exec("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", seq, event.id, ...records, reply);
      this.#sql.exec("INSERT INTO evaluations VALUES (?, ?)", seq, JSON.stringify(evaluation));
      this.#sql.exec("UPDATE state SET seq = ?, sync_due = ?, body = ?", seq, syncDue, JSON.stringify(state));
      if (!row.sync_due) this.ctx.storage.setAlarm(syncDue);
    });
    return reply;
  }

  override async alarm(): Promise<void> {
    const { learner, seq, synced } = this.#sql
      .exec<{ learner: string; seq: number; synced: number }>("SELECT learner, seq, synced FROM state")
      .one();
    const lists = this.#sql
      .exec<{ evidence: string }>("SELECT evidence FROM journal WHERE seq > ? AND evidence IS NOT NULL", synced)
      .toArray();
    await this.env.DB.prepare(`
      INSERT OR IGNORE INTO evidence
        (course, learner, id, event_id, task_id, question_id, indicator, kind, at, score, strength, independent, supports, supersedes)
      SELECT course, number, value ->> 'id', value ->> 'eventId', value ->> 'taskId', value ->> 'questionId',
        value ->> 'indicator', value ->> 'kind', value ->> 'at', value ->> 'score', value ->> 'strength',
        value ->> 'independent', value ->> 'supports', value ->> 'supersedes'
      FROM (SELECT course, number FROM learners WHERE course = 'bench' AND id = ?), json_each(?)`)
      .bind(learner, `[${lists.map(({ evidence }) => evidence.slice(1, -1)).join(",")}]`)
      .run();
    await this.env.DB.prepare(
      "UPDATE learners SET seq = ?1, summary = json_object('seq', ?1), wake_at = ?3 WHERE course = 'bench' AND id = ?2",
    )
      .bind(seq, learner, Date.now())
      .run();
    const next = Date.now() + SYNC_DELAY_MS;
    const { sync_due } = this.#sql
      .exec("UPDATE state SET synced = ?1, sync_due = CASE WHEN seq > ?1 THEN ?2 END RETURNING sync_due", seq, next)
      .one();
    if (sync_due) await this.ctx.storage.setAlarm(next);
  }
}

export default {
  async fetch(request, env) {
    const learner = await subjectOf(request, env.TOKEN_SECRET);
    if (!learner) return new Response(null, { status: 401 });
    const object = env.LEARNER.getByName(learner);
    if (request.url.endsWith("/events")) return new Response(await object.event(await request.text()));
    await object.enrol(learner, await request.json());
    return Response.json({});
  },
} satisfies ExportedHandler<Env>;
