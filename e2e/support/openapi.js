// Holds real traffic to the OpenAPI file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

const source = readFileSync(new URL("../../worker/api/openapi.yaml", import.meta.url), "utf8");
export const openapi = parse(source, { merge: true, maxAliasCount: -1 });

// The file lets replies gain fields. Here they may not, so that none goes undescribed.
const closed = JSON.parse(JSON.stringify(openapi.components.schemas), (_, value) =>
  value?.properties && value.type ? { additionalProperties: false, ...value } : value,
);
const ajv = new Ajv({ strict: false, formats: { "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/ } });
ajv.addSchema({ components: { schemas: closed } }, "api");

function check({ $ref }, value, what) {
  const fits = ajv.getSchema(`api${$ref}`);
  if (fits(value)) return;
  const errors = fits.errors.map((e) => `${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  assert.fail(`${what} is not as the OpenAPI file says: ${errors.join("; ")}\n${JSON.stringify(value).slice(0, 2000)}`);
}

const routes = Object.entries(openapi.paths).map(([template, item]) => [
  new RegExp(`^${template.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/]+")}$`),
  item,
]);

/** Checks a reply and, if the server took it, the request's body too. */
export function checkExchange(method, path, sent, reply) {
  if (method === "OPTIONS") return;
  const what = `${method} ${path} → ${reply.status}`;
  const { pathname } = new URL(path, "http://localhost");
  const operation = routes.find(([pattern]) => pattern.test(pathname))?.[1][method.toLowerCase()];
  if (!operation) return check({ $ref: "#/components/schemas/Problem" }, reply.body, what);

  const listed = operation.responses[reply.status];
  assert.ok(listed, `the OpenAPI file lacks ${what}: ${reply.text}`);
  const { content, headers = {} } = listed.$ref ? openapi.components.responses[listed.$ref.split("/").pop()] : listed;
  for (const [name, { required }] of Object.entries(headers)) {
    assert.ok(!required || reply.headers.has(name), `${what} lacks ${name}`);
  }
  if (!content) return assert.equal(reply.text, "", what);
  const { schema } = content[reply.headers.get("content-type").split(";")[0]] ?? assert.fail(`${what} has another media type`);
  if (schema.$ref) check(schema, reply.body, what);
  if (reply.status < 300 && operation.requestBody && sent?.constructor === Object) {
    check(operation.requestBody.content["application/json"].schema, JSON.parse(JSON.stringify(sent)), `the body of ${what}`);
  }
}

export function checkWebhook(body) {
  const webhook = openapi.webhooks[body.type] ?? assert.fail(`the OpenAPI file lacks the webhook ${body.type}`);
  check(webhook.post.requestBody.content["application/json"].schema, body, `the webhook ${body.type}`);
}
