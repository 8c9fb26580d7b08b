// As much of Cloudflare's API as wrangler needs to deploy, over a real SQLite database.
import { DatabaseSync } from "node:sqlite";
import { Mock } from "./mock.js";

const ok = (result) => ({ headers: { "Content-Type": "application/json" }, body: { success: true, errors: [], result } });
const missing = (code) => ({ status: 404, body: { success: false, errors: [{ code, message: "not found" }] } });
const TOKEN = `e30.${Buffer.from('{"exp":9999999999}').toString("base64url")}.x`;

export async function startCloudflare() {
  // `secrets` has each Worker's secrets by its name. As on Cloudflare, an upload adds to them and deletes none.
  const account = { databases: [], uploads: [], crons: [], secrets: {}, sql: new DatabaseSync(":memory:") };
  // Until a Worker has been uploaded, Cloudflare answers questions about it with an error code.
  const deployed = (worker, result, code = 10007) => (account.secrets[worker] ? ok(result()) : missing(code));
  // Each key is a pattern for the method and the path, in which a space stands for the start of the path.
  const routes = {
    "GET /d1/database$": () => ok(account.databases),
    "POST /d1/database$"({ text }) {
      account.databases.push({ jurisdiction: null, ...JSON.parse(text), uuid: crypto.randomUUID() });
      return ok(account.databases.at(-1));
    },
    "POST /query$"({ text }) {
      const { sql } = JSON.parse(text);
      let results = [];
      if (/^\s*SELECT/i.test(sql)) {
        results = account.sql.prepare(sql).all();
      } else {
        account.sql.exec(sql);
      }
      return ok([{ success: true, results, meta: {} }]);
    },
    "GET /secrets$": ({ worker }) =>
      deployed(worker, () => Object.keys(account.secrets[worker]).map((name) => ({ name, type: "secret_text" }))),
    "PATCH /secrets-bulk$"({ worker, text }) {
      for (const [name, secret] of Object.entries(JSON.parse(text).secrets)) {
        account.secrets[worker][name] = secret?.text;
        if (secret === null) delete account.secrets[worker][name];
      }
      return ok({});
    },
    "GET /workers/services/": ({ worker }) =>
      deployed(worker, () => ({ default_environment: { script: { tag: "t", last_deployed_from: "wrangler" } } }), 10090),
    "GET /workers/scripts$": () => ok(Object.keys(account.secrets).map((id) => ({ id, migration_tag: "v1" }))),
    "GET /settings$": ({ worker }) => deployed(worker, () => ({ bindings: account.uploads.at(-1).bindings })),
    "GET /deployments$": ({ worker }) => deployed(worker, () => ({ deployments: [] })),
    "POST /assets-upload-session$": () => ok({ jwt: TOKEN, buckets: [] }),
    "(PUT /workers/scripts/[^/]+|POST /versions)$"({ worker, text }) {
      const [, metadata] = text.match(/name="metadata".*?\r\n\r\n(.*?)\r\n--/s);
      account.uploads.push(JSON.parse(metadata));
      account.secrets[worker] ??= {};
      for (const binding of account.uploads.at(-1).bindings) {
        if (binding.type === "secret_text") account.secrets[worker][binding.name] = binding.text;
      }
      return ok({
        id: crypto.randomUUID(),
        deployment_id: crypto.randomUUID(),
        startup_time_ms: 1,
        metadata: {},
        resources: { script: {} },
      });
    },
    "GET /workers/workers/[^/]+$": ({ worker }) =>
      deployed(worker, () => ({ subdomain: { enabled: true, url: `https://${worker}.example.workers.dev` } })),
    "PUT /schedules$"({ text }) {
      account.crons = JSON.parse(text);
      return ok({});
    },
    "(GET|POST) /subdomain$": () => ok({ subdomain: "example", enabled: true }),
  };

  function reply(request) {
    const path = request.url.split("?")[0];
    const fits = (route) => new RegExp(route.replaceAll(" ", " .*")).test(`${request.method} ${path}`);
    const route = Object.keys(routes).find(fits);
    const worker = path.match(/\/workers\/(?:scripts|services|workers)\/([^/]+)/)?.[1];
    return route ? routes[route]({ ...request, worker }) : ok({});
  }

  const mock = await Mock.start();
  mock.when(() => true, reply);
  return { account, url: mock.url, stop: () => mock.stop() };
}
