// Rows that D1 reads for a page of a list and for each screen of the console, in a small cohort and in a large one.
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
  "gradebook?",
];
/** What each screen asks for when it opens, as a mentor of the whole course. Those of two groups are measured too. */
const SCREENS = {
  courses: ["/v1/courses"],
  today: ["access", "groups", "overview"],
  inbox: ["groups", `tickets?status=open&limit=${PAGE}`],
  cohort: ["groups", `learners?sort=need&limit=${PAGE}`],
  search: [`learners?q=nguyen%207&limit=${PAGE}`],
  gradebook: ["groups", `gradebook?limit=${PAGE}`],
  insights: ["insights", "insights/unanswered"],
  question: ["insights/questions/cmp1"],
  knowledge: ["knowledge"],
  staff: ["staff", "jobs"],
};
const SCREEN_ROWS_MAX = 2000;

/** Returns SQL that writes the rows that learners first to last would have synced, with a ticket each. */
function seed(first: number, last: number): string {
  return `
    WITH RECURSIVE numbers(n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})
    INSERT INTO learners (number, course, id, incarnation, enrolled_at, summary, grp, calm)
    SELECT n, 'fractions', 'l' || n, n, n,
      json_object('name', 'Nguyễn Văn ' || n, 'email', 'l' || n || '@example.org', 'group', 'g' || (n % 7), 'status', 'active',
        'currentTaskId', json_array('start', 'parts', 'recipe') ->> (n % 3), 'overdue', json(iif(n % 13 = 0, 'true', 'false')),
        'need', (n % 97 = 0) * 34, 'scores', json_object()),
      'g' || (n % 7), (n % 97 = 0) * -34
    FROM numbers;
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

async function inviteMentor(target: Target, id: string, groups: string[]): Promise<string> {
  const { token } = await target.admin<{ token: string }>("PUT", `${COURSE}/staff/${id}`, { role: "mentor", groups });
  return token;
}

/** Returns the rows that each screen reads, the check of the mentor's token included. */
async function rowsReadByEachScreen(target: Target, token: string): Promise<number[]> {
  const rows: number[] = [];
  for (const paths of Object.values(SCREENS)) {
    const before = await rowsReadSoFar(target);
    for (const path of paths) await target.call(token, "GET", path.startsWith("/") ? path : `${COURSE}/${path}`);
    rows.push((await rowsReadSoFar(target)) - before);
  }
  return rows;
}

export function pages(): Promise<void> {
  return withTarget({}, async (target) => {
    await target.admin("PUT", COURSE, fractions);
    const ofAll = await inviteMentor(target, "m1", []);
    const ofTwo = await inviteMentor(target, "m2", ["g2", "g3"]);
    const measureScreens = async () => ({
      all: await rowsReadByEachScreen(target, ofAll),
      two: await rowsReadByEachScreen(target, ofTwo),
    });
    await target.d1(seed(1, SMALL_COHORT));
    const smallScreens = await measureScreens();
    const small = await rowsReadByEachQuery(target);
    await target.d1(seed(SMALL_COHORT + 1, LARGE_COHORT));
    const large = await rowsReadByEachQuery(target);
    const largeScreens = await measureScreens();

    const table = QUERIES.map((query, n) => [query, { [`of ${SMALL_COHORT}`]: small[n], [`of ${LARGE_COHORT}`]: large[n] }]);
    console.log(`rows read for a page of ${PAGE}`);
    console.table(Object.fromEntries(table));
    atMost("rows read for each item shown", Math.max(...large) / PAGE, 25);
    atMost("growth in rows read with ten times the cohort", Math.max(...ratios(large, small)), 1.5);

    const screens = Object.keys(SCREENS).map((screen, n) => [
      screen,
      {
        [`of ${SMALL_COHORT}`]: smallScreens.all[n],
        [`of ${LARGE_COHORT}`]: largeScreens.all[n],
        [`two groups, of ${SMALL_COHORT}`]: smallScreens.two[n],
        [`two groups, of ${LARGE_COHORT}`]: largeScreens.two[n],
      },
    ]);
    console.log("rows read to open a screen");
    console.table(Object.fromEntries(screens));
    atMost("rows read for a screen", Math.max(...largeScreens.all, ...largeScreens.two), SCREEN_ROWS_MAX);
  });
}
