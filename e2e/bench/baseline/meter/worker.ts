// Stepwell with a count of all that the platform bills, and with a clock that the benchmark moves,
// so that a month's alarms ring in seconds.
import stepwell, { Learner as Unmetered } from "../../../../worker/shim/worker.ts";

/** Counts by item, then by what caused them. */
let counts: Record<string, Record<string, number>> = {};
const sizes = new Map<string, number>();
const alarms = new Map<string, number>();
let skippedMs = 0;

function count(item: string, cause: string, amount = 1): void {
  counts[item] ??= {};
  counts[item][cause] = (counts[item][cause] ?? 0) + amount;
}

const gist = (sql: string): string => sql.trim().replace(/\s+/g, " ").slice(0, 60);

const RealDate = Date;
globalThis.Date = new Proxy(RealDate, {
  construct: (_, args) => Reflect.construct(RealDate, args.length > 0 ? args : [RealDate.now() + skippedMs]),
  get: (_, name) => (name === "now" ? () => RealDate.now() + skippedMs : Reflect.get(RealDate, name)),
});

let d1Metered = false;

function meterD1(db: D1Database): void {
  if (d1Metered) return;
  d1Metered = true;
  const prototype = Object.getPrototypeOf(db) as D1Database;
  const batch = prototype.batch;
  prototype.batch = async function <Row>(statements: D1PreparedStatement[]) {
    const results = (await batch.call(this, statements)) as D1Result<Row>[];
    count("D1 calls", "batch");
    results.forEach(({ meta }, n) => {
      const cause = gist((statements[n] as unknown as { statement: string }).statement);
      count("D1 rows read", cause, meta.rows_read);
      count("D1 rows written", cause, meta.rows_written);
      sizes.set("D1", meta.size_after);
    });
    return results;
  };
}

export class Learner extends Unmetered {
  /** A cursor knows its counts only once it has been read. */
  readonly #cursors: [string, SqlStorageCursor<Record<string, SqlStorageValue>>][] = [];

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const { storage, id } = ctx;
    const exec = storage.sql.exec.bind(storage.sql);
    storage.sql.exec = ((sql, ...args) => {
      const cursor = exec(sql, ...args);
      this.#cursors.push([gist(sql), cursor]);
      return cursor;
    }) as SqlStorage["exec"];
    storage.setAlarm = async (at) => {
      count("object rows written", "setAlarm");
      alarms.set(id.toString(), Number(at));
    };
    storage.deleteAlarm = async () => {
      count("object rows written", "deleteAlarm");
      alarms.delete(id.toString());
    };
  }

  override request(message: string): Promise<string> {
    return this.#metered("request", () => super.request(message));
  }

  ring(): Promise<void> {
    return this.#metered("alarm", () => this.alarm());
  }

  async #metered<T>(cause: string, work: () => Promise<T>): Promise<T> {
    const start = RealDate.now();
    const result = await work();
    await this.ctx.storage.sync();
    count("object requests", cause);
    count("object ms", cause, RealDate.now() - start);
    for (const [statement, cursor] of this.#cursors.splice(0)) {
      count("object rows read", statement, cursor.rowsRead);
      count("object rows written", statement, cursor.rowsWritten);
    }
    sizes.set(this.ctx.id.toString(), this.ctx.storage.sql.databaseSize);
    return result;
  }
}

/** Moves the clock on, and rings each alarm on the way. */
async function pass(ms: number, env: Env): Promise<void> {
  const end = Date.now() + ms;
  const namespace = env.LEARNER as DurableObjectNamespace<Learner>;
  for (;;) {
    const [next] = [...alarms].filter(([, at]) => at <= end).sort(([, a], [, b]) => a - b);
    skippedMs += Math.max(0, (next?.[1] ?? end) - Date.now());
    if (!next) return;
    alarms.delete(next[0]);
    await namespace.get(namespace.idFromString(next[0])).ring();
  }
}

function takeReading(): object {
  const objectBytes = [...sizes].reduce((sum, [name, bytes]) => (name === "D1" ? sum : sum + bytes), 0);
  const reading = { counts, d1Bytes: sizes.get("D1"), objectBytes };
  counts = {};
  return reading;
}

export default {
  async fetch(request, env) {
    meterD1(env.DB);
    const [, route, argument] = new URL(request.url).pathname.split("/");
    switch (route) {
      case "pass":
        await pass(Number(argument), env);
        return Response.json({});
      case "sweep":
        await stepwell.scheduled({ cron: "", scheduledTime: Date.now(), noRetry() {} }, env);
        return Response.json({});
      case "reading":
        return Response.json(takeReading());
      default:
        count("Worker requests", request.method);
        return stepwell.fetch(request, env);
    }
  },
} satisfies ExportedHandler<Env>;
