// A page hears of changes at once, and work follows the learner between devices without being lost or counted twice.
import { Course, fractions, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, openTask, press, question, test } from "./fixtures.js";

const QUIZ = { id: "three", type: "quiz", title: "Three", questions: ["dec1", "dec2", "name"] };

const answer = (page, number) => question(page, number).getByLabel("Answer");
const stranded = (page) => page.getByRole("region", { name: "This was not handed in" });

async function enrolForQuiz(server) {
  const course = await Course.publish(server, { diagnostic: undefined, tasks: [...openTasks(), QUIZ] });
  const learner = await course.enrol({ timeZone: "UTC" });
  await learner.send("TASK_STARTED", QUIZ.id);
  return learner;
}

/** Opens the learner's page on a clock that the test can move, and lists the page's requests to the API. */
async function open(page, learner) {
  const requests = [];
  page.on("request", (request) => request.url().includes("/v1/") && requests.push(request.url()));
  await page.clock.install();
  await page.goto(learnerLink(learner));
  await expectHeading(page, QUIZ.title);
  return requests;
}

/** Moves a page's clock on until the server has these answers. */
function expectSaved(page, learner, answers) {
  const saved = async () => {
    await page.clock.fastForward(11_000);
    const { draft = {} } = await learner.get(`/tasks/${QUIZ.id}`);
    return QUIZ.questions.map((id) => draft[id]?.answer);
  };
  return expect.poll(saved).toEqual(answers);
}

async function marked(learner) {
  const evaluations = await learner.list("evaluations");
  return evaluations.map(({ marks }) => marks.map((mark) => mark.answer ?? null));
}

test("two devices share a quiz through a lost connection, a clash and a reload", async ({
  page,
  context,
  browser,
  server,
  look,
}) => {
  const learner = await enrolForQuiz(server);
  await open(page, learner);
  await answer(page, 1).fill("0.5");
  await answer(page, 1).press("Enter");
  await expect(answer(page, 2)).toBeFocused();
  await expectSaved(page, learner, ["0.5", undefined, undefined]);
  const laptop = await browser.newPage();
  await open(laptop, learner);
  await expect(answer(laptop, 1)).toHaveValue("0.5");

  // The phone goes on with no connection, and the laptop answers one of the same questions.
  await context.setOffline(true);
  await answer(page, 2).fill("0.75");
  await answer(page, 3).fill("top");
  await page.clock.fastForward(11_000);
  await expect(page.getByText("kept on this device only")).toBeVisible();
  await answer(laptop, 3).fill("bottom");
  await expectSaved(laptop, learner, ["0.5", undefined, "bottom"]);
  await page.goto("about:blank");
  await context.setOffline(false);
  await page.goto(server.url);
  await expect(answer(page, 3)).toHaveValue("bottom");
  await expect(question(page, 3).getByRole("status")).toContainText("top");
  await look("displaced");
  await expect(answer(laptop, 2)).toHaveValue("0.75");
  await press(page, "Use this instead");
  await expectSaved(page, learner, ["0.5", "0.75", "top"]);
  await expect(answer(laptop, 3)).toHaveValue("top");

  // The phone's answers are all in what the laptop hands in, so none of them is stranded.
  const compared = page.waitForResponse(/\/evaluations\?/);
  await press(laptop, "Hand in");
  await expect(laptop).toHaveURL(/#\/result\//);
  await compared;
  await follow(page, "Profile");
  await expectHeading(page, "Profile");
  await expect(stranded(page)).toBeHidden();
  expect(await marked(learner)).toEqual([["0.5", "0.75", "top"]]);
  await laptop.close();
});

test("work that is handed in offline is locked, outlasts the tab, and can be the next attempt", async ({
  page,
  context,
  server,
}) => {
  const learner = await enrolForQuiz(server);
  await open(page, learner);
  await answer(page, 1).fill("0.5");
  await press(page, "Hand in");
  await expect(page.getByRole("dialog")).toContainText("2 questions are unanswered");
  await press(page, "Keep working");
  await answer(page, 2).fill("0.75");
  await answer(page, 3).fill("denominator");

  async function handInOffline(meanwhile) {
    await context.setOffline(true);
    await press(page, "Hand in");
    await expect(page.getByText("so it cannot be changed")).toBeVisible();
    await expect(answer(page, 1)).toBeDisabled();
    await page.goto("about:blank");
    await meanwhile?.();
    await context.setOffline(false);
    await page.goto(server.url);
  }
  await handInOffline(() => learner.quiz(QUIZ.id, { dec1: "9", dec2: "9", name: "top" }));
  await expect(stranded(page)).toContainText("This attempt is already over");
  await press(page, "Use these answers in the next attempt");
  await expect(page).toHaveURL(/#\/task\/three/);
  await expect(page.getByText("Attempt 2")).toBeVisible();
  await expect(answer(page, 3)).toHaveValue("denominator");
  await handInOffline();
  await expect(page.getByText("Passed · 100%")).toBeVisible();
  expect(await marked(learner)).toEqual([
    ["9", "9", "top"],
    ["0.5", "0.75", "denominator"],
  ]);
});

test("an idle page asks for nothing and hears at once, and a dead session loses no work", async ({ page, server }) => {
  const learner = await enrolForQuiz(server);
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  const requests = await open(page, learner);
  await follow(page, "Messages");
  await learner.fromMentor("MENTOR_REPLIED", { text: "Welcome." });
  await expect(page.getByText("Welcome.")).toBeVisible();
  // The page's last request is to say that the message has been read.
  const [{ at }] = (await learner.list("messages")).slice(-1);
  await expect.poll(async () => (await learner.get("/read")).until).toBe(at);

  requests.length = 0;
  await page.clock.fastForward("06:00");
  await expect.poll(() => frames).toContain("pong");
  expect(requests).toEqual([]);
  await learner.fromMentor("MENTOR_REPLIED", { text: "Are you still there?" });
  await expect(page.getByText("Are you still there?")).toBeVisible();
  expect(requests.filter((url) => url.includes("/messages"))).toEqual([expect.stringContaining("since=msg_")]);

  // The session dies between the learner's last answer and their hand-in.
  await follow(page, "Now");
  await answer(page, 1).fill("0.5");
  await page.route("**/events", async (route) => {
    await server.admin.ok("POST", "/v1/tokens/revocations", { role: "learner", subject: learner.id });
    await route.continue();
  });
  await press(page, "Hand in");
  const refused = page.waitForResponse((reply) => reply.request().postData()?.includes("QUIZ_COMPLETED"));
  await press(page, "Hand in anyway");
  expect((await refused).status()).toBe(401);
  await expect(answer(page, 1)).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
  const { token } = await server.admin.ok("POST", "/v1/tokens", {
    role: "learner",
    subject: learner.id,
    courses: [learner.course.id],
  });
  learner.client = server.as(token);
  await page.goto("about:blank");
  await page.goto(learnerLink(learner));
  await expect(page).toHaveURL(/#\/result\//);
  expect(await marked(learner)).toEqual([["0.5", null, null]]);
});

test("where sockets are blocked the page polls, and it goes back to one when it can", async ({ page, server }) => {
  const learner = await enrolForQuiz(server);
  let isBlocked = true;
  let connections = 0;
  await page.routeWebSocket(/\/live$/, (socket) => {
    if (isBlocked) return socket.close();
    socket.connectToServer();
    connections++;
  });
  await open(page, learner);
  await follow(page, "Messages");
  await page.clock.fastForward("06:00");
  await learner.fromMentor("MENTOR_REPLIED", { text: "Are you still there?" });
  await page.clock.fastForward("01:00");
  await expect(page.getByText("Are you still there?")).toBeVisible();

  isBlocked = false;
  await expect.poll(() => page.clock.fastForward("01:00").then(() => connections)).toBeGreaterThan(0);
});

test("a revised project needs its file again, and warns if nothing has changed", async ({ page, server }) => {
  const check = { type: "words", deliverable: "notes", min: 5 };
  const recipe = {
    deliverables: [{ id: "notes", type: "file" }],
    rubric: [{ id: "long", text: "It has five words.", indicator: fractions.competencies[0].indicators[0].id, check }],
  };
  const course = await Course.publish(server, { diagnostic: undefined, tasks: openTasks({ recipe }) });
  const learner = await course.enrol({ timeZone: "UTC" });
  await page.goto(learnerLink(learner));
  await openTask(page, (await learner.get("/tasks/recipe")).title);
  const choose = async (text) => {
    await page.getByLabel("notes").setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(page.getByText("✓ notes.txt")).toBeVisible();
  };

  await press(page, "Hand in");
  await expect(page.getByLabel("notes")).toHaveAttribute("aria-invalid", "true");
  await choose("Too short.");
  await expect(page.getByLabel("notes")).toHaveAttribute("aria-invalid", "false");
  await press(page, "Hand in");
  await follow(page, "Revise it now");
  await expect(page.getByText("Last time you handed in notes.txt.")).toBeVisible();
  await choose("Too short.");
  await press(page, "Hand in");
  await expect(page.getByRole("dialog")).toContainText("Nothing has changed since your last attempt.");
  await press(page, "Keep working");
  await choose("Now it has enough words in it.");
  await press(page, "Hand in");
  await expect(page.getByText("Passed · 100%")).toBeVisible();
  expect(await learner.list("evaluations")).toHaveLength(2);
});

test("the only quiz says why it stays, and promises hints only if it has some", async ({ page, server }) => {
  const only = {
    diagnostic: undefined,
    misconceptions: undefined,
    competencies: [{ id: "c", title: "Numbers", indicators: [{ id: "count", title: "Counting" }] }],
    goals: [{ id: "g", title: "Count", targets: { count: 2 } }],
    questions: [{ id: "q", type: "number", prompt: "What follows 6?", indicators: ["count"], answer: 7 }],
    tasks: [{ id: "only", type: "quiz", title: "Only", questions: ["q"] }],
  };
  const learner = await (await Course.publish(server, only)).enrol({ timeZone: "UTC" });
  let hints;
  await page.route(`**${learner.path}`, async (route) => {
    const json = await learner.get();
    await route.fulfill({ json: { ...json, task: { ...json.task, scaffolding: "hints", hints } } });
  });
  await page.goto(learnerLink(learner));
  await expectHeading(page, "Only");
  await expect(page.getByText("Hints are there to be used.")).toBeHidden();
  hints = { left: 1 };
  await press(page, "Leave for later");
  await expect(page.getByText("Nothing else is open just now")).toBeVisible();
  await expect(page.getByText("Hints are there to be used.")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
