// As much of Cloudflare's API as wrangler needs to deploy, over a real SQLite database.
import { DatabaseSync } from "node:sqlite";
import { Mock } from "./mock.js";

const ok = (result) => ({ headers: { "Content-Type": "application/json" }, body: { success: true, errors: [], result } });
const missing = (code) => ({ status: 404, body: { success: false, errors: [{ code, message: "not found" }] } });
const TOKEN = `e30.${Buffer.from('{"exp":9999999999}').toString("base64url")}.x`;

export async function startCloudflare() {
  const account = { databases: [], uploads: [], crons: [], sql: new DatabaseSync(":memory:") };
  const secrets = () => account.uploads.at(-1).bindings.filter(({ type }) => type === "secret_text");
  const deployed = (result, code = 10007) => (account.uploads.length > 0 ? ok(result()) : missing(code));
  const routes = {
    "GET /d1/database$": () => ok(account.databases),
    "POST /d1/database$"({ text }) {
      account.databases.push({ name: JSON.parse(text).name, uuid: crypto.randomUUID() });
      return ok(account.databases.at(-1));
    },
    "POST /query$"({ text }) {
      const { sql } = JSON.parse(text);
      const results = /^\s*SELECT/i.test(sql) ? account.sql.prepare(sql).all() : (account.sql.exec(sql) ?? []);
      return ok([{ success: true, results, meta: {} }]);
    },
    "GET /secrets$": () => deployed(secrets),
    "GET /workers/services/": () =>
      deployed(() => ({ default_environment: { script: { tag: "t", last_deployed_from: "wrangler" } } }), 10090),
    "GET /workers/scripts$": () => ok(account.uploads.length > 0 ? [{ id: "school", migration_tag: "v1" }] : []),
    "GET /settings$": () => deployed(() => ({ bindings: account.uploads.at(-1).bindings })),
    "GET /deployments$": () => deployed(() => ({ deployments: [] })),
    "POST /assets-upload-session$": () => ok({ jwt: TOKEN, buckets: [] }),
    "(PUT /workers/scripts/[^/]+|POST /versions)$"({ text }) {
      account.uploads.push(JSON.parse(text.match(/name="metadata".*?\r\n\r\n(.*?)\r\n--/s)[1]));
      return ok({
        id: crypto.randomUUID(),
        deployment_id: crypto.randomUUID(),
        startup_time_ms: 1,
        metadata: {},
        resources: { script: {} },
      });
    },
    "GET /workers/workers/[^/]+$": () =>
      deployed(() => ({ subdomain: { enabled: true, url: "https://school.example.workers.dev" } })),
    "PUT /schedules$"({ text }) {
      account.crons = JSON.parse(text);
      return ok({});
    },
    "(GET|POST) /subdomain$": () => ok({ subdomain: "example", enabled: true }),
  };
  const mock = await Mock.start(([only]) => only);
  mock.on("api", (request) => {
    const path = request.url.split("?")[0];
    const fits = (route) => new RegExp(route.replaceAll(" ", " .*")).test(`${request.method} ${path}`);
    return routes[Object.keys(routes).find(fits)]?.(request) ?? ok({});
  });
  return { account, url: mock.url, stop: () => mock.stop() };
}
