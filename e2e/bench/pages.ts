// Rows that D1 reads for a page of the inbox or the cohort, in a small cohort and in a large one.
import { atMost, ratios } from "./measure.ts";
import { type Target, withTarget } from "./target.ts";
import { COURSE, fractions } from "./workload.ts";

const SMALL_COHORT = 5000;
const LARGE_COHORT = 50_000;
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

/** Returns SQL that writes the rows that learners first to last would have synced, with a ticket each. */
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

async function rowsReadSoFar(target: Target): Promise<number> {
  const { d1RowsRead } = await target.admin<{ d1RowsRead: number }>("GET", "/v1/diagnostics");
  return d1RowsRead;
}

/** Returns the most rows that any of a query's first three pages reads. */
async function rowsRead(target: Target, query: string): Promise<number> {
  let most = 0;
  let after = "";
  for (let page = 0; page < 3; page++) {
    const before = await rowsReadSoFar(target);
    const path = `${COURSE}/${query}&limit=${PAGE}&after=${after}`;
    const { items, next } = await target.admin<{ items: unknown[]; next: string }>("GET", path);
    if (items.length < PAGE) throw new Error(`${query} gave a short page`);
    most = Math.max(most, (await rowsReadSoFar(target)) - before);
    after = next;
  }
  return most;
}

async function rowsReadByEachQuery(target: Target): Promise<number[]> {
  const rows: number[] = [];
  for (const query of QUERIES) rows.push(await rowsRead(target, query));
  return rows;
}

export function pages(): Promise<void> {
  return withTarget({}, async (target) => {
    await target.admin("PUT", COURSE, fractions);
    await target.d1(seed(1, SMALL_COHORT));
    const small = await rowsReadByEachQuery(target);
    await target.d1(seed(SMALL_COHORT + 1, LARGE_COHORT));
    const large = await rowsReadByEachQuery(target);

    const table = QUERIES.map((query, n) => [query, { [`of ${SMALL_COHORT}`]: small[n], [`of ${LARGE_COHORT}`]: large[n] }]);
    console.log(`rows read for a page of ${PAGE}`);
    console.table(Object.fromEntries(table));
    atMost("rows read for each item shown", Math.max(...large) / PAGE, 25);
    atMost("growth in rows read with ten times the cohort", Math.max(...ratios(large, small)), 1.5);
  });
}
