// Holds real traffic to the OpenAPI file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

const source = readFileSync(new URL("../../worker/api/openapi.yaml", import.meta.url), "utf8");
export const openapi = parse(source, { merge: true, maxAliasCount: -1 });

const PROBLEM = { $ref: "#/components/schemas/Problem" };
const DATE_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

const ajv = new Ajv({ strict: false, formats: { "date-time": DATE_TIME } });
ajv.addSchema({ components: { schemas: withNoOtherFields(openapi.components.schemas) } }, "api");

const routes = Object.entries(openapi.paths).map(([template, operations]) => ({ pattern: patternOf(template), operations }));

/** Checks a reply and, if the server took it, the request's body too. */
export function checkExchange(method, path, sent, reply) {
  if (method === "OPTIONS") return;
  const what = `${method} ${path} → ${reply.status}`;
  const operation = findOperation(method, path);
  if (!operation) {
    checkValue(PROBLEM, reply.body, what);
    return;
  }
  checkReply(operation, reply, what);

  const sentAnObject = sent?.constructor === Object;
  if (reply.status < 300 && operation.requestBody && sentAnObject) {
    // The server saw it as JSON, without the fields that are undefined.
    const received = JSON.parse(JSON.stringify(sent));
    checkValue(operation.requestBody.content["application/json"].schema, received, `the body of ${what}`);
  }
}

export function checkWebhook(body) {
  const webhook = openapi.webhooks[body.type];
  assert.ok(webhook, `the OpenAPI file lacks the webhook ${body.type}`);
  checkValue(webhook.post.requestBody.content["application/json"].schema, body, `the webhook ${body.type}`);
}

/** The file lets replies gain fields. Here they may not, so that none goes undescribed. */
function withNoOtherFields(schemas) {
  return JSON.parse(JSON.stringify(schemas), (_, value) => {
    const describesAnObject = value?.properties && value.type;
    return describesAnObject ? { additionalProperties: false, ...value } : value;
  });
}

/** Turns a template such as /v1/courses/{course} into a pattern for its paths. */
function patternOf(template) {
  const pattern = template.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/]+");
  return new RegExp(`^${pattern}$`);
}

function findOperation(method, path) {
  const { pathname } = new URL(path, "http://localhost");
  const route = routes.find(({ pattern }) => pattern.test(pathname));
  return route?.operations[method.toLowerCase()];
}

function checkReply(operation, reply, what) {
  const listed = operation.responses[reply.status];
  assert.ok(listed, `the OpenAPI file lacks ${what}: ${reply.text}`);
  const { content, headers = {} } = resolveResponse(listed);
  for (const [name, { required }] of Object.entries(headers)) {
    if (required) assert.ok(reply.headers.has(name), `${what} lacks ${name}`);
  }
  if (!content) {
    assert.equal(reply.text, "", what);
    return;
  }
  const [mediaType] = reply.headers.get("content-type").split(";");
  assert.ok(content[mediaType], `${what} has another media type`);
  const { schema } = content[mediaType];
  if (schema.$ref) checkValue(schema, reply.body, what);
}

function resolveResponse(response) {
  if (!response.$ref) return response;
  const name = response.$ref.split("/").at(-1);
  return openapi.components.responses[name];
}

function checkValue({ $ref }, value, what) {
  const fits = ajv.getSchema(`api${$ref}`);
  if (fits(value)) return;
  const errors = fits.errors.map((error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`);
  assert.fail(`${what} is not as the OpenAPI file says: ${errors.join("; ")}\n${JSON.stringify(value).slice(0, 2000)}`);
}
