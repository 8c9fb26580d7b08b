// A learning system for the browser's tests. The browser reaches it as localhost, which is another site than Stepwell's 127.0.0.1.
import { createPublicKey, generateKeyPairSync, randomUUID, sign, verify } from "node:crypto";
import { html, Mock } from "./mock.js";

const SPEC = "https://purl.imsglobal.org/spec";
const CLAIM = `${SPEC}/lti/claim`;
const MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

/** This keeps what a frame asks it to, as Canvas does. */
const STORAGE_SCRIPT = `<script>
  const kept = {};
  onmessage = ({ data, source, origin }) => {
    if (data.subject === "lti.put_data") kept[data.key] = data.value;
    source.postMessage({ ...data, subject: data.subject + ".response", value: kept[data.key] }, origin);
  };
</script>`;

export class LMS extends Mock {
  /** The scores that it has taken, and the content items that deep linking has brought. */
  scores = [];
  items = [];
  /** The launches that await their login, by their hint. Like Moodle, it takes a hint only once. */
  #launches = new Map();

  /** Starts a platform that may launch a course. */
  static async register(course) {
    const lms = await new LMS().listen();
    lms.tool = course.server.url;
    lms.loginSite = lms.tool;
    lms.course = course;
    lms.site = lms.url.replace("127.0.0.1", "localhost");
    lms.#serveServices();
    await course.server.admin.ok("POST", "/v1/lti/platforms", {
      issuer: lms.site,
      clientId: "stepwell",
      deploymentIds: ["1"],
      authUrl: `${lms.site}/auth`,
      tokenUrl: `${lms.url}/token`,
      jwksUrl: `${lms.url}/jwks`,
      courses: [course.id],
    });
    return lms;
  }

  #serveServices() {
    this.on("/jwks", { body: { keys: [{ ...publicKey.export({ format: "jwk" }), kid: "key" }] } });
    this.on("/auth", ({ url }) => this.#authenticate(new URL(url, this.site).searchParams));
    this.on("/token", async ({ text }) => {
      await this.#readSigned(new URLSearchParams(text).get("client_assertion"));
      return { body: { access_token: "access", expires_in: 3600 } };
    });
    this.on("/column/scores", ({ text }) => {
      this.scores.push(JSON.parse(text));
      return {};
    });
    this.on("/members", { body: { members: [{ user_id: "bo", name: "Bo Lee", roles: [`${MEMBERSHIP}#Learner`] }] } });
    this.on("/return", async ({ text }) => {
      const claims = await this.#readSigned(new URLSearchParams(text).get("JWT"));
      this.items.push(...claims[`${SPEC}/lti-dl/claim/content_items`]);
      return html("The link is added.");
    });
  }

  /** Returns the address of a page of its own that launches Stepwell in a frame. */
  pageThatLaunches({ role = "Learner", task, deepLinking = false, storage = false, locale }) {
    const hint = randomUUID();
    this.#launches.set(hint, {
      sub: role,
      name: `Ann ${role}`,
      [`${CLAIM}/message_type`]: deepLinking ? "LtiDeepLinkingRequest" : "LtiResourceLinkRequest",
      [`${CLAIM}/roles`]: [`${MEMBERSHIP}#${role}`],
      [`${CLAIM}/custom`]: { course: this.course.id, task },
      [`${CLAIM}/launch_presentation`]: { locale },
    });
    const login = new URLSearchParams({
      iss: this.site,
      login_hint: role,
      lti_message_hint: hint,
      target_link_uri: `${this.tool}/v1/lti/launch`,
      ...(storage && { lti_storage_target: "_parent" }),
    });
    return this.site + this.pathThatFrames(`${this.loginSite}/v1/lti/login?${login}`);
  }

  pathThatFrames(address) {
    const path = `/page/${randomUUID()}`;
    const frame = `<iframe title="Stepwell" src="${address}" style="width: 100%; height: 90vh"></iframe>`;
    this.on(path, html(`<!doctype html><html lang="en"><title>A course</title>${STORAGE_SCRIPT}${frame}`));
    return path;
  }

  #authenticate(asked) {
    const launch = this.#launches.get(asked.get("lti_message_hint"));
    if (!this.#launches.delete(asked.get("lti_message_hint"))) return { status: 400, body: "The hint is used up." };
    const now = Math.floor(Date.now() / 1000);
    const claims = {
      iss: this.site,
      aud: "stepwell",
      iat: now,
      exp: now + 60,
      nonce: asked.get("nonce"),
      [`${CLAIM}/version`]: "1.3.0",
      [`${CLAIM}/deployment_id`]: "1",
      [`${CLAIM}/target_link_uri`]: asked.get("redirect_uri"),
      [`${CLAIM}/resource_link`]: { id: "link" },
      [`${CLAIM}/context`]: { id: "class", title: "Class 5b" },
      [`${SPEC}/lti-ags/claim/endpoint`]: { scope: [`${SPEC}/lti-ags/scope/score`], lineitem: `${this.url}/column` },
      [`${SPEC}/lti-nrps/claim/namesroleservice`]: { context_memberships_url: `${this.url}/members` },
      [`${SPEC}/lti-dl/claim/deep_linking_settings`]: {
        deep_link_return_url: `${this.site}/return`,
        accept_types: ["ltiResourceLink"],
      },
      ...launch,
    };
    const signed = [{ alg: "RS256", kid: "key" }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    const token = `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
    return html(`<form method="post" action="${asked.get("redirect_uri")}">
      <input type="hidden" name="state" value="${asked.get("state")}"><input type="hidden" name="id_token" value="${token}">
      </form><script>document.forms[0].submit()</script>`);
  }

  /** Returns the claims of a JWT, and throws unless Stepwell has signed it. */
  async #readSigned(token) {
    const parts = token.split(".");
    const [header, claims] = parts.slice(0, 2).map((part) => JSON.parse(Buffer.from(part, "base64url")));
    const { keys } = await (await fetch(`${this.tool}/v1/lti/jwks`)).json();
    const key = createPublicKey({ format: "jwk", key: keys.find(({ kid }) => kid === header.kid) });
    const isGenuine = verify("sha256", Buffer.from(parts.slice(0, 2).join(".")), key, Buffer.from(parts[2], "base64url"));
    if (!isGenuine) throw new Error("the signature is not Stepwell's");
    return claims;
  }
}
