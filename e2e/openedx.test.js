// Has Open edX's own LTI code act as the platform. It is lax about what a tool sends, so this test checks the rest.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { ROOT } from "../tools/wrangler.ts";
import { succeed } from "./support/cli.js";
import { Course, eventually, Learner } from "./support/client.js";
import { withoutLLM } from "./support/deployments.js";
import { ADMIN_TOKEN } from "./support/server.js";

const SPEC = "https://purl.imsglobal.org/spec";
const CLIENT_ID = "component";

/** Returns its address. */
async function startOpenEdx(t, server) {
  const options = { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] };
  const python = spawn(".tools/openedx/bin/python", ["e2e/openedx/lms.py", server.url], options);
  t.after(() => python.kill());
  for await (const address of createInterface(python.stdout)) return address;
  assert.fail("Open edX's code did not start");
}

const readJSON = async (address, options) => (await fetch(address, options)).json();

function post(address, fields, headers = {}) {
  return fetch(address, { method: "POST", body: new URLSearchParams(fields), headers, redirect: "manual" });
}

/** Does what a browser would, and returns Stepwell's reply to the launch. */
async function launch(edx, role, type) {
  const login = await fetch(await readJSON(`${edx}/begin?${new URLSearchParams({ role, type })}`), { redirect: "manual" });
  const asked = new URL(login.headers.get("Location"));
  assert.deepEqual(
    ["scope", "response_type", "response_mode", "prompt"].map((name) => asked.searchParams.get(name)),
    ["openid", "id_token", "form_post", "none"],
  );
  const cookies = login.headers.getSetCookie().map((line) => line.split(";")[0]);
  return post(asked.searchParams.get("redirect_uri"), await readJSON(asked), { Cookie: cookies.join("; ") });
}

const fieldOf = (page, name) => page.match(`name="${name}" value="([^"]*)"`)[1];

const partOf = (jwt, index) => JSON.parse(Buffer.from(jwt.split(".")[index], "base64url"));

function landingOf(response) {
  assert.equal(response.status, 302);
  const { pathname, hash } = new URL(response.headers.get("Location"));
  return { pathname, token: new URLSearchParams(hash.slice(1)).get("token") };
}

test("Open edX adds a link, launches it and is sent the grade", async (t) => {
  const { server } = await withoutLLM();
  const course = await Course.publish(server);
  const edx = await startOpenEdx(t, server);
  const env = { STEPWELL_URL: server.url, STEPWELL_TOKEN: ADMIN_TOKEN };
  const lti = (words) => succeed("build/stepwell", ["lti", ...words.split(" ")], { cwd: ROOT, env });
  const addresses = `--issuer ${edx} --auth-url ${edx}/auth --token-url ${edx}/token --jwks-url ${edx}/jwks`;
  const { id } = JSON.parse(await lti(`add --json ${addresses} --client-id ${CLIENT_ID} --deployment 1 --course other`));
  await lti(`change ${id} --course ${course.id}`);
  assert.match(await lti("list"), new RegExp(`${id}\n.*"${edx}".*\n.*"${course.id}"`));

  const assertSigned = async (jwt, expected) => {
    const { keys } = await server.admin.ok("GET", "/v1/lti/jwks");
    assert.deepEqual(partOf(jwt, 0), { alg: "RS256", typ: "JWT", kid: keys[0].kid });
    assert.partialDeepStrictEqual(partOf(jwt, 1), { iss: CLIENT_ID, ...expected });
  };

  const offer = await (await launch(edx, "instructor", "LtiDeepLinkingRequest")).text();
  const chosen = await post(`${server.url}/v1/lti/choice`, {
    choice: fieldOf(offer, "choice"),
    course: course.id,
    task: "start",
  });
  const JWT = fieldOf(await chosen.text(), "JWT");
  await assertSigned(JWT, { aud: edx, [`${SPEC}/lti/claim/deployment_id`]: "1", [`${SPEC}/lti/claim/version`]: "1.3.0" });
  const items = await (await post(`${edx}/return`, { JWT })).json();
  assert.partialDeepStrictEqual(items, [{ custom: { course: course.id, task: "start" }, lineItem: { scoreMaximum: 100 } }]);

  assert.equal(landingOf(await launch(edx, "instructor", "LtiResourceLinkRequest")).pathname, "/mentor/");
  const { pathname, token } = landingOf(await launch(edx, "student", "LtiResourceLinkRequest"));
  assert.equal(pathname, "/");
  const learner = new Learner(course, partOf(token, 1).sub, token);
  assert.equal((await learner.get()).profile.name, "Ann Roe");

  await lti("rotate");
  await learner.quiz("start");
  const { tokenRequests, scores } = await eventually("the grade", async () => {
    const seen = await readJSON(`${edx}/seen`);
    return seen.scores.length > 0 && seen;
  });
  assert.equal(tokenRequests[0].scope, `${SPEC}/lti-ags/scope/score`);
  await assertSigned(tokenRequests[0].client_assertion, { sub: CLIENT_ID, aud: `${edx}/token` });
  assert.partialDeepStrictEqual(scores[0], {
    type: "application/vnd.ims.lis.v1.score+json",
    userId: "student",
    scoreGiven: 100,
    scoreMaximum: 100,
    gradingProgress: "FullyGraded",
  });
  assert.match(scores[0].timestamp, /\.\d+Z$/);
  await lti(`remove ${id}`);
});
