// D1 as Go calls it: with the time-out that Go cannot have, and with its rows counted.

/** D1 alone would take 30 s to give up. */
const TIMEOUT_MS = 10_000;

/** What this isolate has cost in D1. */
export const d1Usage = { d1RowsRead: 0, d1RowsWritten: 0 };

/** Waits for a query until the time-out, and counts its rows. */
async function settle(query: Promise<D1Result[]>): Promise<D1Result[]> {
  const { promise: late, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error("D1 timed out")), TIMEOUT_MS);
  try {
    const results = await Promise.race([query, late]);
    for (const { meta } of results) {
      d1Usage.d1RowsRead += meta.rows_read;
      d1Usage.d1RowsWritten += meta.rows_written;
    }
    return results;
  } finally {
    clearTimeout(timer);
  }
}

/** Runs statements in one transaction. For each, the flat list holds its SQL, the number of its arguments, and then these. */
export async function batchD1(db: D1Database, flat: unknown[]): Promise<void> {
  const statements: D1PreparedStatement[] = [];
  while (flat.length > 0) {
    const [sql, count] = flat.splice(0, 2) as [string, number];
    statements.push(db.prepare(sql).bind(...flat.splice(0, count)));
  }
  await settle(db.batch(statements));
}

/** Returns what the Go driver is given as its binding. */
export function wrapD1(db: D1Database): unknown {
  return {
    // The driver asks for the column names and then the rows. D1's own raw() would drop the counts.
    prepare: (sql: string) => ({
      bind: (...args: unknown[]) => ({
        async raw(): Promise<unknown[][]> {
          const [result] = await settle(db.batch([db.prepare(sql).bind(...args)]));
          const rows = (result?.results ?? []) as object[];
          return [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
        },
      }),
    }),
  };
}
