// Rows that D1 reads for a page of the inbox or the cohort, in a small cohort and in a large one.

import { atMost } from "./measure.ts";
import { Target } from "./target.ts";
import { COURSE, fractions } from "./workload.ts";

const PAGE = 50;
const QUERIES = [
  "learners?",
  "learners?sort=need",
  "learners?group=g3",
  "learners?sort=need&group=g3",
  "tickets?",
  "tickets?status=open",
  "tickets?status=open&kind=support",
  "tickets?kind=authorship",
  "tickets?group=g3",
  "tickets?assignee=m1",
  "tickets?assignee=&status=open&group=g3",
];

/** Writes the rows that learners first to last would have synced, with a ticket each. */
function seed(first: number, last: number): string {
  return `
    WITH RECURSIVE numbers(n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})
    INSERT INTO learners (number, course, id, incarnation, enrolled_at, summary, grp, calm)
    SELECT n, 'fractions', 'l' || n, n, n, json_object('name', 'L', 'need', (n % 97 = 0) * 34), 'g' || (n % 7), (n % 97 = 0) * -34 FROM numbers;
    INSERT INTO tickets (course, created_at, id, learner, seq, kind, status, grp, assignee, body)
    SELECT course, at, id, number, 1, json_array('stuck', 'support', 'grading', 'appeal', 'authorship') ->> (number % 5),
      iif(number % 3 = 0, 'open', 'resolved'), grp, iif(number % 11 = 0, 'm1', ''), json_object('id', id, 'createdAt', at)
    FROM (SELECT *, strftime('%Y-%m-%dT%H:%M:%fZ', 1790000000 + number, 'unixepoch') AS at FROM learners WHERE number >= ${first})`;
}

/** Returns the most rows that any of a query's first three pages reads. */
async function rowsRead(target: Target, query: string): Promise<number> {
  const counter = async () => (await target.admin<{ d1RowsRead: number }>("GET", "/v1/diagnostics")).d1RowsRead;
  let most = 0;
  for (let page = 0, after = ""; page < 3; page++) {
    const before = await counter();
    const { items, next } = await target.admin<{ items: unknown[]; next: string }>(
      "GET",
      `${COURSE}/${query}&limit=${PAGE}&after=${after}`,
    );
    if (items.length < PAGE) throw new Error(`${query} gave a short page`);
    [most, after] = [Math.max(most, (await counter()) - before), next];
  }
  return most;
}

export async function pages(): Promise<void> {
  const target = await Target.start();
  try {
    await target.admin("PUT", COURSE, fractions);
    const table: Record<string, Record<string, number>> = {};
    for (const [first, last] of [
      [1, 5000],
      [5001, 50_000],
    ] as const) {
      await target.d1(seed(first, last));
      for (const query of QUERIES) table[query] = { ...table[query], [`of ${last}`]: await rowsRead(target, query) };
    }
    console.log(`rows read for a page of ${PAGE}`);
    console.table(table);
    const rows = Object.values(table).map((row) => Object.values(row) as [number, number]);
    atMost("rows read for each item shown", Math.max(...rows.map(([, large]) => large / PAGE)), 25);
    atMost("growth in rows read with ten times the cohort", Math.max(...rows.map(([small, large]) => large / small)), 1.5);
  } finally {
    await target.stop();
  }
}
