// The dialogue with the tutor, feedback on a draft, and notes on marked work.
import { Course } from "../support/client.js";
import { Mock, mark, openai } from "../support/mock.js";
import { expect, expectHeading, follow, learnerLink, mentorLink, openTask, press, question, test } from "./fixtures.js";

const SCHOOL = {
  title: "Rivers",
  language: "en",
  competencies: [{ id: "rivers", title: "Rivers", indicators: [{ id: "flow", title: "Explains how rivers flow" }] }],
  goals: [{ id: "goal", title: "Know rivers", targets: { flow: 2 } }],
  questions: [
    {
      id: "mouth",
      type: "text",
      indicators: ["flow"],
      prompt: "What is the wide, tidal end of a river called?",
      answer: ["estuary"],
      hints: ["Salt water and fresh water mix there."],
    },
    { id: "length", type: "number", indicators: ["flow"], prompt: "How many km are 4,500 m?", answer: 4.5 },
    { id: "source", type: "text", indicators: ["flow"], prompt: "Where does ground water come out?", answer: ["spring"] },
    { id: "bend", type: "open", indicators: ["flow"], prompt: "Why do bends grow?", answer: "The outer bank erodes." },
  ],
  tasks: [
    { id: "water", type: "lesson", title: "Running water", indicators: ["flow"], body: "Water runs downhill, and carries sand." },
    { id: "names", type: "quiz", title: "Names", questions: ["mouth", "length"] },
    { id: "final", type: "quiz", title: "Final", exam: true, questions: ["source"] },
    { id: "bends", type: "quiz", title: "Bends", questions: ["bend"] },
    {
      id: "report",
      type: "project",
      title: "Field report",
      body: "Describe a river near you.",
      deliverables: [{ id: "text", type: "text", title: "Your report" }],
      rubric: [
        { id: "place", text: "It says where the river is.", indicator: "flow" },
        { id: "cause", text: "It explains what the water does to the banks.", indicator: "flow" },
      ],
    },
  ],
};

async function enrol(server, policy = {}, profile = {}) {
  const course = await Course.publish(server, { policy }, SCHOOL);
  return course.enrol({ name: "Test learner", ...profile });
}

async function begin(page, server, title) {
  const learner = await enrol(server);
  await page.goto(learnerLink(learner));
  await openTask(page, title);
  await expectHeading(page, title);
  return learner;
}

const dialogue = (page) => page.getByRole("group", { name: "Dialogue with the tutor" });
const log = (page) => dialogue(page).getByRole("log");
const words = (page) => page.getByLabel("Your message to the tutor");
const talkButtons = (within) => within.getByRole("button", { name: /^Talk it through/ });

async function say(page, text) {
  await words(page).fill(text);
  await press(page, "Send");
}

/** Returns a reply that the LLM holds back until `release` is called. */
function held(reply) {
  const { promise, resolve } = Promise.withResolvers();
  return { reply: () => promise, release: () => resolve(reply) };
}

test("a dialogue about the learner's own answer, which a mentor can read", async ({ page, llmServer: { server, llm }, look }) => {
  const slow = held(openai({ text: "A delta is built of mud. What does the **tide** do at this kind of end?" }));
  const calls = llm.on("Is it about mud", slow.reply, openai({ text: "Think of a funnel that the sea fills.", ready: true }));
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  const learner = await begin(page, server, "Names");
  await question(page, 1).getByLabel("Answer").fill("a big delta");
  await look("talk-closed");
  expect(scripts.join()).not.toContain("TalkBox");

  await talkButtons(question(page, 1)).click();
  await expect(dialogue(page)).toBeFocused();
  await press(page, "Send");
  await expect(dialogue(page).getByRole("alert")).toHaveText("Write your message first.");
  await words(page).fill("Is it about mud?");
  await page.keyboard.press("Control+Enter");
  await expect(log(page)).toContainText("The tutor is thinking…");
  await page.keyboard.press("Control+Enter");
  await look("talk-waiting");
  slow.release();
  await expect(log(page)).toContainText("By an AI, and may be wrongA delta is built of mud.");
  await expect(words(page)).toHaveValue("");
  expect(calls[0].text).toContain("a big delta");
  expect(await learner.list("evaluations")).toEqual([]);

  await press(page, "Explain it another way");
  await expect(log(page)).toContainText("Think of a funnel");
  await look("talk-ready");
  await words(page).fill("Half a thought");
  await page.reload();
  await expect(log(page)).toContainText(/Is it about mud\?.*A delta.*Explain it another way.*funnel/);
  await expect(words(page)).toHaveValue("Half a thought");
  expect(calls).toHaveLength(2);
  await press(page, "Back to the question");
  await expect(question(page, 1).getByLabel("Answer")).toBeFocused();
  await expect(talkButtons(page)).toHaveText(["Talk it through (2)", "Talk it through"]);

  await press(page, "Hand in");
  await press(page, "Hand in anyway");
  await expect(page.getByRole("heading", { name: "To work on" })).toBeVisible();
  await press(page, "Talk it through (2)");
  await expect(words(page)).toHaveValue("Half a thought");
  await say(page, "Why was it wrong?");
  await expect(log(page)).toContainText(/Why was it wrong\?.*funnel/);
  await look("talk-result");
  await follow(page, "Messages");
  await expectHeading(page, "Messages");
  await expect(page.getByText("funnel")).toHaveCount(0);

  await page.goto(mentorLink(learner.course));
  await follow(page, "Cohort");
  await follow(page, "Test learner");
  await page.getByText("Names · mouth · Attempt 1 (3)").click();
  await expect(page.getByText("Is it about mud?")).toBeVisible();
  await look("talk-console");
  const [work] = await learner.list("evaluations");
  await page.goto(`${server.url}/mentor/#/learner/${learner.id}/${work.id}`);
  const row = page.getByRole("listitem").filter({ hasText: "Question 1" });
  await row.getByText("Dialogue with the tutor (3)").click();
  await expect(row.getByText("Why was it wrong?")).toBeVisible();
  await look("talk-marking");
});

test("an outage in the middle of a dialogue loses no word", async ({ page, context, llmServer: { server, llm }, look }) => {
  llm.on("Does the sea matter", openai({ text: "What do you think the sea does there?" }));
  const learner = await begin(page, server, "Names");
  await talkButtons(question(page, 1)).click();
  await say(page, "Does the sea matter?");
  await expect(log(page)).toContainText("What do you think the sea does there?");

  llm.on("Does the sea matter", { status: 400 });
  await say(page, "I cannot tell.");
  await expect(log(page)).toContainText(/From the course.*cannot answer that just now.*Salt water and fresh water/s);
  await expect(page.getByRole("group", { name: "Hint", exact: true })).toContainText("Salt water");
  await look("talk-llm-down");

  llm.on("Does the sea matter", openai({ text: "Yes, twice a day." }));
  await context.setOffline(true);
  await say(page, "Does it come in?");
  await expect(log(page)).toContainText("No connection.");
  await expect(words(page)).toHaveValue("Does it come in?");
  await look("talk-offline");
  await page.route("**/tutor", (route) => route.abort());
  await context.setOffline(false);
  await page.reload();
  await expect(log(page)).toContainText("No connection.");
  // A turn that is on its way is not sent again.
  await words(page).press("Control+Enter");
  await page.unroute("**/tutor");
  await expect(log(page)).toContainText("Yes, twice a day.");
  await expect(words(page)).toHaveValue("");
  expect(await learner.list("tutor")).toHaveLength(3);

  const tooLong = "word ".repeat(1100);
  await say(page, tooLong);
  await expect(dialogue(page).getByRole("alert")).toHaveText(/Use at most 5,?000 characters/);
  await expect(words(page)).toHaveValue(tooLong);
});

test("a reply that blurts the key or holds a picture gives nothing away", async ({ page, llmServer: { server, llm } }) => {
  const elsewhere = await Mock.start();
  const fetched = elsewhere.when(() => true, { status: 204 });
  const picture = `![a map](${elsewhere.url}/map.png) <img src="${elsewhere.url}/raw.png">`;
  const calls = llm.on("Just tell me", openai({ text: "It is called an estuary." }));
  await begin(page, server, "Names");
  await talkButtons(question(page, 1)).click();
  await say(page, "Just tell me the word.");
  await expect(log(page)).toContainText("From the course");
  expect(calls.length).toBeGreaterThan(0);
  await expect(page.getByText(/estuary/i)).toHaveCount(0);

  // The server lets no such reply through, so the page's own guard is tried on a reply that is changed on its way.
  await page.route("**/messages*", async (route) => {
    const { items, next } = await (await route.fetch()).json();
    await route.fulfill({ json: { next, items: items.map((message) => ({ ...message, text: picture })) } });
  });
  await page.reload();
  await expect(log(page).getByRole("link", { name: "a map" })).toBeVisible();
  await expect(log(page).locator("img")).toHaveCount(0);
  elsewhere.stop();
  expect(fetched).toEqual([]);
});

test("an exam has no dialogue until it is passed", async ({ page, llmServer: { server } }) => {
  await begin(page, server, "Final");
  await question(page, 1).getByLabel("Answer").fill("a tap");
  await expect(talkButtons(page)).toHaveCount(0);
  const pathRead = page.waitForResponse(/\/course$/);
  await press(page, "Hand in");
  await expect(page.getByRole("heading", { name: "To work on" })).toBeVisible();
  await pathRead;
  await expect(talkButtons(page)).toHaveCount(0);

  await follow(page, "Revise it now");
  await question(page, 1).getByLabel("Answer").fill("spring");
  await press(page, "Hand in");
  await expect(talkButtons(page)).toHaveCount(1);
});

test("with no LLM, a lesson's dialogue gives the course's own help in each language", async ({ page, server, look }) => {
  const languages = [
    { locale: "ru", open: "Обсудить с помощником", another: "Объясни по-другому", source: "Из материалов курса" },
    { locale: "vi", open: "Trao đổi với trợ giảng", another: "Giải thích theo cách khác", source: "Nội dung của khóa học" },
  ];
  for (const { locale, open, another, source } of languages) {
    await page.goto("about:blank");
    await page.goto(learnerLink(await enrol(server, {}, { locale })));
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await page.goto(`${server.url}/#/task/water`);
    await expectHeading(page, "Running water");
    await press(page, open);
    await press(page, another);
    await expect(page.getByRole("log").getByText(source, { exact: true })).toBeVisible();
    await look(`talk-${locale}`);
  }
});

test("feedback on a draft uses no attempt", async ({ page, llmServer: { server, llm }, look }) => {
  const review = {
    text: "The place is clear. Now say what the water does.",
    item1: { met: true, feedback: "You name the town." },
    item2: { met: false, feedback: "Say why one bank is steep." },
    notes: [
      { quote: "it is nice", text: "What did you see that makes it so?" },
      { quote: "words that are not there", text: "This note is dropped." },
    ],
  };
  llm.on("runs through Ashby", openai(review));
  const learner = await begin(page, server, "Field report");
  await talkButtons(page).click();
  await press(page, "Get feedback on my draft");
  await expect(dialogue(page).getByRole("alert")).toHaveText("Write some of your work first.");

  const report = page.getByLabel("Your report");
  await report.fill("The Lea runs through Ashby, and it is nice.");
  await press(page, "Get feedback on my draft");
  await expect(log(page).getByRole("listitem")).toHaveText([
    /^Met It says where the river is/,
    /^Not yet It explains.*Say why one bank is steep/,
  ]);
  await expect(log(page).getByRole("note")).toHaveText([/^it is niceWhat did you see/]);
  await look("draft-feedback");
  await press(page, "Show in my draft: it is nice");
  await page.keyboard.type("one bank is steep");
  await expect(report).toHaveValue("The Lea runs through Ashby, and one bank is steep.");
  expect(await learner.get("/tasks/report")).toMatchObject({ attempt: 1 });
  expect(await learner.list("evaluations")).toEqual([]);
});

/** Selects some words of the work on show, as dragging over them does. */
function select(page, passage) {
  return page
    .locator("[data-work]")
    .getByText(passage)
    .evaluate((element, passage) => {
      const node = [...element.childNodes].find(({ data }) => data?.includes(passage));
      const start = node.data.indexOf(passage);
      getSelection().setBaseAndExtent(node, start, node, start + passage.length);
      return new Promise((resolve) => document.addEventListener("selectionchange", () => resolve(), { once: true }));
    }, passage);
}

const noteFields = (page, number) => page.getByRole("group", { name: `Note ${number}` });

test("a mentor changes the LLM's notes, and the learner reads them in place", async ({ page, llmServer, look }) => {
  const { server, llm } = llmServer;
  const text = "The Wend flows past Oakley.\n\nIts water eat the outer bank, and it is very very nice.\nSand lies on the inside.";
  const notes = [
    { quote: "water eat", text: "Check the verb." },
    { quote: "very very nice", text: "Say what you saw." },
  ];
  llm.on("flows past Oakley", openai({ ...mark("past Oakley"), item2: mark("the outer bank", { notes }).item1 }));
  const learner = await enrol(server, { llmMarks: "suggested" });
  const { evaluation } = await learner.send("TASK_SUBMITTED", "report", { deliverables: { text } });
  await learner.course.ticket(learner, "grading");

  await page.goto(mentorLink(learner.course));
  await follow(page, "Inbox");
  await follow(page, "Test learner");
  await expect(page.getByRole("note")).toHaveText(["1. Check the verb.", "2. Say what you saw."]);
  await look("notes-suggested");
  await press(page, "Edit the notes (2)");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Water eats: the verb needs an s.");
  await noteFields(page, 2).getByRole("button", { name: "Remove this note" }).click();
  await select(page, "Sand lies");
  await page.getByRole("button", { name: "Add a note" }).last().click();
  await expect(noteFields(page, 2).getByLabel("Passage")).toHaveValue("Sand lies");
  await page.keyboard.type("Why there?");
  await page.reload();
  const expected = ["1. Water eats: the verb needs an s.", "2. Why there?"];
  await expect(page.getByRole("note")).toHaveText(expected);
  await noteFields(page, 2).scrollIntoViewIfNeeded();
  await look("notes-editing");
  await page.getByLabel("Score, 0 to 100").last().fill("60");
  await press(page, "Confirm and save");
  await learner.graded(evaluation.id);

  await page.goto(learnerLink(learner));
  await follow(page, "Tasks");
  await page.goto(`${server.url}/#/result/${evaluation.id}`);
  await expect(page.getByRole("note")).toHaveText(expected);
  await expect(page.getByRole("note").first()).toHaveAccessibleName("Note on “water eat”");
  await expect(page.locator("mark:has(+ sup)")).toHaveText(["water eat", "Sand lies"]);
  await page.getByRole("note").last().scrollIntoViewIfNeeded();
  await look("notes-learner");
});

test("a mentor pins notes to an answer by keyboard, and later removes one", async ({ page, server, look }) => {
  const learner = await enrol(server);
  const { evaluation } = await learner.quiz("bends", { bend: "The fast water hits the bank, and the bank fall in." });
  await learner.course.ticket(learner, "grading");
  const saved = async () => (await learner.evaluation(evaluation.id)).marks[0];

  await page.goto(mentorLink(learner.course));
  await follow(page, "Inbox");
  await follow(page, "Test learner");
  await page.getByRole("button", { name: "Add a note" }).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.type("the bank");
  await expect(page.getByLabel("Passage")).toHaveAccessibleDescription(/more than once/);
  await page.keyboard.type(" falls");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Check the verb.");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("BANK FALL in");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Which bank?");
  await press(page, "100%");
  const passage = noteFields(page, 1).getByLabel("Passage");
  await expect(passage).toBeFocused();
  await expect(passage).toHaveAccessibleDescription(/not in the work/);
  await look("notes-not-in-work");
  await passage.fill("the bank fall");
  await page.keyboard.press("Control+Enter");
  const second = { quote: "bank fall in", text: "Which bank?" };
  await expect.poll(saved).toMatchObject({ score: 1, notes: [{ quote: "the bank fall", text: "Check the verb." }, second] });

  await page.goto(`${server.url}/mentor/#/learner/${learner.id}/${evaluation.id}`);
  await press(page, "Edit the notes (2)");
  await noteFields(page, 1).getByRole("button", { name: "Remove this note" }).click();
  await press(page, "Save marks");
  await expect.poll(saved).toMatchObject({ score: 1, notes: [second] });

  await page.goto(learnerLink(learner));
  await follow(page, "Tasks");
  await page.goto(`${server.url}/#/result/${evaluation.id}`);
  await expect(page.getByRole("note")).toHaveText(["1. Which bank?"]);
  await page.getByRole("note").scrollIntoViewIfNeeded();
  await look("notes-answer");
});
