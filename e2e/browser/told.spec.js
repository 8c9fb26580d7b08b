// What a learner is told, and in which language, direction and time zone.
import { Course, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, openTask, press, question, test } from "./fixtures.js";

test.use({ timezoneId: "Asia/Kolkata" });

const TYPED = "2*3*4 is __not__ 234.\n- Look again";

/** Passes if a text is on show with its signs, and with its lines apart. */
async function expectAsTyped(scope) {
  const shown = scope.getByText("2*3*4").first();
  await expect(shown).toBeVisible();
  expect(await shown.innerText()).toBe(TYPED);
}

test("a skipped diagnostic has no verdict, and evidence names its question", async ({ page, course, look }) => {
  const learner = await course.enrol();
  const { evaluation } = await learner.send("QUIZ_COMPLETED", "welcome", {
    answers: [{ questionId: "welcome-links", answer: "href" }],
  });
  await page.goto(learnerLink(learner));
  await follow(page, /^Tasks$/);
  await page.goto(`${course.server.url}/#/result/${evaluation.id}`);
  await expect(page.locator("section", { hasText: "Where you start" })).toContainText("Unit 1 of 12: Tags and nesting");
  await expect(page.locator("main")).not.toContainText(/Passed|%|Not yet|To work on|Advice/);
  await look("diagnostic");

  await follow(page, "Progress");
  await page.locator("summary", { hasText: /^Links/ }).click();
  await look("evidence");
  await follow(page, "Where are you now? · Question 2");
  await expectHeading(page, "Where are you now?");

  await page.goto(`${course.server.url}/#/task/none`);
  await expect(page.getByRole("alert")).toHaveText("There is no such task.");

  await follow(page, "Profile");
  await press(page, "Take a pause");
  await follow(page, /^Tasks$/);
  await look("paused");
  await press(page, "Resume");
  await expect(page.getByText("You are taking a pause")).toBeHidden();
  expect((await learner.get()).status).toBe("active");
});

test("a late mark, an appeal and an announcement reach a learner who has moved on", async ({ page, server, look }) => {
  const course = await Course.publish(server, { diagnostic: undefined, tasks: openTasks() });
  const learner = await course.enrol();
  const { evaluation } = await learner.quiz("explain", { why: "Because they must." });
  await page.goto(learnerLink(learner));
  await follow(page, "Progress");
  await learner.fromMentor("MENTOR_GRADED", { evaluationId: evaluation.id, marks: [{ id: "why", score: 0, comment: TYPED }] });
  await expect(page.getByText("There is news about your work on “In your own words”.")).toBeVisible();
  await look("late-mark");
  await follow(page, "See the result");
  await expectAsTyped(page.getByRole("group", { name: "Advice" }));
  await expect(page.getByText("There is news")).toBeHidden();

  await page.getByText("Ask for a second look").click();
  await page.getByLabel("What should the mentor look at?").fill("Please look again.");
  await press(page, "Send");
  const appeal = page.locator("section", { hasText: "Please look again." });
  await expect(appeal).toContainText("Waiting for a mentor");
  const ticket = await course.ticket(learner, "appeal");
  await learner.fromMentor("MENTOR_REPLIED", { ticketId: ticket.id, text: TYPED, resolve: true });
  await expect(appeal).toContainText("Your mark was not raised");
  await expectAsTyped(appeal);
  await look("appeal");

  await follow(page, "Progress");
  await learner.fromMentor("ANNOUNCED", { text: "No class on Friday." });
  await follow(page, "Read it");
  await expect(page.getByText("No class on Friday.")).toBeVisible();
  await expect(page.getByText(/^Mentor · In your own words/)).toBeVisible();
  await look("news");
  await follow(page, "Progress");
  await expect(page.getByRole("button", { name: "Dismiss" })).toBeHidden();

  await learner.send("RETAKE_STARTED", undefined, {}, server.admin);
  await expect(page.getByText("You started this course again")).toBeVisible();
  await follow(page, /^Tasks$/);
  await expect(page.getByText("before you started again")).toBeVisible();
  await page.goto(`${server.url}/#/result/${evaluation.id}`);
  await expect(appeal).toBeVisible();
  await expect(page.locator("main").getByRole("button")).toHaveText(["Dismiss"]);
});

test("a task that is closed says when it opens, by the device's clock", async ({ page, server, look }) => {
  const tasks = openTasks({ decimals: { opens: "2090-07-01T12:00:00Z" } });
  const course = await Course.publish(server, { diagnostic: undefined, tasks });
  const learner = await course.enrol({ timeZone: "America/New_York" });
  await page.goto(learnerLink(learner));
  await follow(page, /^Tasks$/);
  await page.goto(`${server.url}/#/task/decimals`);
  await expect(page.getByText(/Jul 1, 2090, 5:30\sPM/).first()).toBeVisible();
  await expect(page.locator("main")).not.toContainText("New_York");
  await look("not-open-yet");
});

test("a match is in Russian, and a text that is not says so", async ({ page, server, course: sample, look }) => {
  const untranslated = { id: "plain", type: "boolean", indicators: ["git"], prompt: "Is 2*3*4 even?", answer: true };
  const quiz = { id: "mixed", type: "quiz", title: { en: "Mixed", ru: "Разное" }, questions: ["git-2", "plain"] };
  const { questions, tasks } = sample.content;
  const course = await Course.publish(
    server,
    { diagnostic: "mixed", questions: [...questions, untranslated], tasks: [...tasks, quiz] },
    sample.content,
  );
  const learner = await course.enrol({ locale: "ru" });
  await page.goto(learnerLink(learner));
  await expect(page.getByText("Она на другом языке: английский.")).toBeVisible();
  await expect(page.locator("[lang=en]")).toHaveText("Is 2*3*4 even?");
  await page.getByLabel("git add").selectOption({ label: "отбирает изменения" });
  await page.getByLabel("git commit").selectOption({ label: "сохраняет версию" });
  await page.getByLabel("git push").selectOption({ label: "отправляет версии на GitHub" });
  await page.getByLabel("Верно", { exact: true }).check();
  await look("other-language");
  await press(page, "Сдать");
  await expect(page.getByText("git add → отбирает изменения")).toBeVisible();
  expect((await learner.list("evaluations"))[0].score).toBe(1);
});

const ARABIC = {
  title: "مبادئ الويب",
  language: "ar",
  goals: [{ id: "all", title: "الوسوم", targets: { tags: 2 } }],
  competencies: [{ id: "web", title: "الويب", indicators: [{ id: "tags", title: "الوسوم" }] }],
  questions: [
    {
      id: "closing",
      type: "choice",
      indicators: ["tags"],
      prompt: "أي وسم يغلق `<p>`؟",
      options: [
        { id: "a", text: "`</p>`" },
        { id: "b", text: "لا شيء." },
      ],
      answer: "a",
    },
  ],
  tasks: [
    {
      id: "read",
      type: "lesson",
      title: "الوسم الأول",
      indicators: ["tags"],
      body: [
        "HTML هي لغة صفحات الويب، و $1 - x$ ليست منها.",
        "- افتح الوسم.\n- ثم أغلقه.",
        "Hello, world!",
        '<video controls title="مقطع">\n  <source src="files/clip.webm">\n</video>',
        '<iframe title="محاضرة" src="https://example.invalid/embed/1"></iframe>',
        "شاهد https://example.invalid/watch?v=2. والوسم <video> يبقى نصًا.",
      ].join("\n\n"),
    },
    { id: "quiz", type: "quiz", title: "اختبار", questions: ["closing"] },
  ],
};

/** Has the browser film a canvas for one frame. */
async function recordClip(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 48 });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
    const painting = setInterval(() => canvas.getContext("2d").fillRect(0, 0, 64, 48), 20);
    const chunks = [];
    recorder.ondataavailable = ({ data }) => {
      chunks.push(data);
      if (new Blob(chunks).size > 200 && recorder.state === "recording") recorder.stop();
    };
    recorder.start(100);
    await new Promise((resolve) => recorder.addEventListener("stop", resolve));
    clearInterval(painting);
    return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

test("a course in Arabic runs from right to left, and plays its video", async ({ page, server, look }) => {
  const course = await Course.publish(server, {}, ARABIC);
  await server.admin.ok("PUT", `${course.path}/files/clip.webm`, await recordClip(page));
  await page.goto(learnerLink(await course.enrol()));
  await openTask(page, "الوسم الأول");
  await expectHeading(page, "الوسم الأول");
  await expect(page.locator("main")).toHaveCSS("direction", "rtl");
  await expect(page.getByText("HTML هي")).toHaveCSS("direction", "rtl");
  await expect(page.getByText("Hello, world!")).toHaveCSS("direction", "ltr");
  await expect(page.locator("[lang=ar]", { hasText: "افتح الوسم" })).toBeVisible();
  await expect(page.getByLabel("مقطع")).toHaveJSProperty("videoWidth", 64);
  await expect(page.getByRole("link", { name: "محاضرة" })).toHaveAttribute("href", "https://example.invalid/embed/1");
  await expect(page.getByRole("link", { name: "watch" })).toHaveAttribute("href", "https://example.invalid/watch?v=2");
  await expect(page.getByText("<video>")).toBeVisible();
  await look("arabic-lesson");
  await follow(page, /^Tasks$/);
  await look("arabic-tasks");
  await openTask(page, "اختبار");
  await expect(question(page, 1).locator("code").last()).toHaveCSS("direction", "ltr");
  await look("arabic-quiz");
});
