// The servers that the end-to-end tests share. Each starts when a test first asks for it, and stops after the last test.
// Tests keep apart by publishing courses of their own, and by scripting the mocks only for their own requests.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { after } from "node:test";
import { ROOT } from "../../tools/wrangler.ts";
import { Mock, startLLM } from "./mock.js";
import { Server } from "./server.js";

export const PREVIOUS_TOKEN_SECRET = "the-secret-before-the-last-rotation-0000";
export const WEBHOOK_KEY = randomBytes(32);

/** No LLM, as in the demo. Learners' links may point at mocks, and the token secret is being rotated. */
export const withoutLLM = shared(async () => {
  const server = await startServer({
    ALLOW_PRIVATE_FETCH: true,
    TOKEN_SECRET_PREVIOUS: PREVIOUS_TOKEN_SECRET,
    ALLOWED_ORIGINS: "https://learn.example.org, https://other.example.org",
  });
  return { server };
});

/** An OpenAI-compatible LLM, the example verifier, and a mock for GitHub and the other services. Links may point at mocks. */
export const withOpenAI = shared(async () => {
  const llm = stopAtEnd(await startLLM());
  const services = stopAtEnd(await Mock.start());
  const server = await startServer({
    ...llmSettings("openai", llm),
    ALLOW_PRIVATE_FETCH: true,
    GITHUB_API_URL: services.url,
    GITHUB_TOKEN: "github-key",
    SERVICES: JSON.stringify({
      "alt-text": { url: await startExampleVerifier() },
      broken: { url: `${services.url}/broken`, authorization: "Bearer service-key" },
      lms: { url: `${services.url}/lms`, description: "Payments" },
      runner: { url: `${services.url}/runner`, description: "Runs code" },
    }),
  });
  return { server, llm, services };
});

/** Settings fit for a live school: Gemini, a webhook and a learning record store, and no links to private hosts. */
export const withGemini = shared(async () => {
  const llm = stopAtEnd(await startLLM());
  const receiver = stopAtEnd(await Mock.start());
  receiver.on("/hook", { status: 204 });
  const xapiRequests = receiver.on("/xapi/statements", { body: [] });
  const server = await startServer({
    ...llmSettings("gemini", llm),
    LLM_TIMEOUT: "20s",
    WEBHOOK_URL: `${receiver.url}/hook`,
    WEBHOOK_SECRET: `whsec_${WEBHOOK_KEY.toString("base64")}`,
    XAPI_ENDPOINT: `${receiver.url}/xapi`,
    XAPI_AUTH: "Basic a2V5",
  });
  return { server, llm, receiver, xapiRequests };
});

const running = [];

after(async () => {
  const failures = [];
  // Servers stop before the mocks that they call.
  for (const started of running.toReversed()) {
    try {
      await started.stop();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new AggregateError(failures, failures.join("\n"));
});

function stopAtEnd(started) {
  running.push(started);
  return started;
}

/** Returns a function that calls start once, and gives every caller the result. */
function shared(start) {
  let deployment;
  return () => {
    deployment ??= start();
    return deployment;
  };
}

async function startServer(settings) {
  // Every course has the same mentor, whose requests would add up to the usual limit.
  return stopAtEnd(await Server.start({ RATE_LIMIT_PER_MINUTE: 100_000, ...settings }));
}

function llmSettings(provider, llm) {
  return {
    LLM_PROVIDER: provider,
    LLM_BASE_URL: `${llm.url}/base/`,
    LLM_MODEL: "the-model",
    LLM_API_KEY: "the-key",
  };
}

/** Returns its address. */
async function startExampleVerifier() {
  const verifier = spawn(process.execPath, ["--no-warnings", "examples/verifier.ts", "0"], { cwd: ROOT });
  stopAtEnd({ stop: () => verifier.kill() });
  const [address] = await once(verifier.stdout, "data");
  return String(address).trim();
}
