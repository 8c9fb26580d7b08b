// What the shim does for the platform's sake. Local workerd has no limit on memory and never swaps a secret, so the pool is tried alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { errorText } from "../worker/shim/errors.ts";
import { Pool } from "../worker/shim/pool.ts";
import { Course, eventually, openTasks } from "./support/client.js";
import { withGemini } from "./support/deployments.js";

const MB = 2 ** 20;
const MINUTE_MS = 60_000;

/** A pool of stand-ins for Go, with a clock that the test moves. */
class Isolate {
  now = 0;
  made = [];
  pool = new Pool(() => this.now);

  /** Begins a call that needs so much memory, and returns the function that ends it. */
  begin(megabytes = 10, settings = "first") {
    const { promise, resolve } = Promise.withResolvers();
    const make = () => {
      this.made.push({ memoryBytes: 0, alive: true, settings });
      return this.made.at(-1);
    };
    const ended = this.pool.run(settings, make, (runner) => {
      assert.equal(runner.settings, settings);
      runner.memoryBytes = Math.max(runner.memoryBytes, megabytes * MB);
      return promise;
    });
    return () => {
      resolve();
      return ended;
    };
  }

  call(megabytes, settings) {
    return this.begin(megabytes, settings)();
  }

  assert(made, instances, peakMegabytes) {
    assert.deepEqual({ made: this.made.length, ...this.pool.describe() }, { made, instances, peakBytes: peakMegabytes * MB });
  }
}

test("the peak is remembered after its instance is replaced", async () => {
  const isolate = new Isolate();
  await isolate.call(70);
  await isolate.call();
  isolate.assert(2, 1, 70);
});

test("slow calls do not make large instances pile up", async () => {
  const isolate = new Isolate();
  const slow = [];
  for (let round = 0; round < 3; round++) {
    slow.push(isolate.begin());
    await isolate.call(60);
  }
  isolate.assert(1, 1, 60);
  for (const end of slow) await end();
  await isolate.call();
  isolate.assert(2, 1, 60);
});

test("a large instance that is never idle is retired in the end, one at a time", async () => {
  const isolate = new Isolate();
  const endFirst = isolate.begin(50);
  await isolate.call();
  isolate.now += 5 * MINUTE_MS;
  isolate.begin(49);
  await isolate.call();
  isolate.now += 5 * MINUTE_MS;
  await isolate.call();
  isolate.assert(2, 2, 99);
  await endFirst();
  isolate.assert(2, 1, 99);
});

test("a call that never ends does not keep a dead instance for ever", async () => {
  const isolate = new Isolate();
  isolate.begin();
  isolate.made[0].alive = false;
  await isolate.call();
  isolate.assert(2, 2, 20);
  isolate.now += 15 * MINUTE_MS;
  await isolate.call();
  isolate.assert(2, 1, 20);
});

test("each call runs with its own settings, even while old and new take turns", async () => {
  const isolate = new Isolate();
  for (const settings of ["old", "new", "old", "new"]) await isolate.call(10, settings);
  isolate.assert(2, 2, 20);
  isolate.now += MINUTE_MS;
  await isolate.call(10, "new");
  isolate.assert(2, 1, 20);
});

test("an error's flag for overload crosses to Go", () => {
  assert.equal(
    errorText(Object.assign(new Error("queued too long"), { overloaded: true })),
    "overloaded: Error: queued too long",
  );
  assert.equal(errorText(new RangeError("too large")), "RangeError: too large");
});

test("the compatibility date is one at which waitUntil keeps an object alive", () => {
  const [, date] = readFileSync(new URL("../wrangler.toml", import.meta.url), "utf8").match(/^compatibility_date = "(.*)"/m);
  assert.ok(date >= "2026-10-01", date);
});

test("a job's request goes out with no client waiting, and says who sends it", async () => {
  const { server, xapiRequests } = await withGemini();
  const course = await Course.publish(server, { tasks: openTasks() });
  await (await course.enrol()).quiz("comparing");
  const request = await eventually("a statement", () => xapiRequests.find(({ text }) => text.includes(`/${course.id}`)));
  assert.equal(request.headers["user-agent"], "Stepwell");
  const { peakBytes, memoryBytes } = await server.admin.ok("GET", "/v1/diagnostics");
  assert.ok(peakBytes >= memoryBytes);
});
