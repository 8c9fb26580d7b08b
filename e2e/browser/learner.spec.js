import { gzipSync } from "node:zlib";
import { Course, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, openTask, openWithEveryScreen, press, question, test } from "./fixtures.js";

test("the page and all its screens are light enough for a slow phone", async ({ page, course }) => {
  const scripts = await openWithEveryScreen(page, await course.enrol());
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeLessThan(100_000);
});

test("from sign-in to a passed project @desktop", async ({ page, course, look }) => {
  const learner = await course.enrol({ name: "Test learner" });
  const response = await page.goto(learnerLink(learner));
  await expectHeading(page, "Where are you now?");
  expect(response.headers()["content-security-policy"]).toContain("default-src 'none'");
  expect(page.url()).not.toContain("token");

  await expect(page.getByText("Which tag ends the heading that <h1> starts?")).toBeVisible();
  await page.getByLabel("</h1>").check();
  await question(page, 1).getByLabel("Sure", { exact: true }).check();
  await look("quiz");
  await question(page, 2).getByLabel("Answer").fill(" HREF");
  await page.reload();
  await expect(question(page, 2).getByLabel("Answer")).toHaveValue(" HREF");
  await press(page, "Hand in");
  await press(page, "Hand in anyway");
  await expect(page.getByText("Right answers: 2 of 4.")).toBeVisible();
  await expect(page.getByText("Your starting point", { exact: true })).toBeVisible();
  await look("result");
  expect((await learner.list("evaluations"))[0].marks[0].confidence).toBe(0.9);

  await follow(page, "Continue");
  // The right answer on tags has skipped their lesson.
  await expectHeading(page, "Opening and closing");
  await openTask(page, "Your first tags");
  await expectHeading(page, "Your first tags");
  await look("lesson");
  await press(page, "I have read this");
  await expectHeading(page, "Opening and closing");
  await question(page, 3).getByRole("button", { name: "Get a hint" }).click();
  await expect(page.getByText("differs from the opening tag")).toBeVisible();

  const player = learner.player(1);
  await player.play(5);
  await follow(page, "Tasks");
  await look("tasks");
  await openTask(page, "A page about something you love");
  await press(page, "Hand in");
  await expect(page.getByText("Please fill this in.")).toBeVisible();
  await look("project");
  const upload = async (html) => {
    await page.getByLabel("index.html").setInputFiles({ name: "index.html", mimeType: "text/html", buffer: Buffer.from(html) });
    await expect(page.locator("input[type=file]")).toHaveValue("");
    await press(page, "Hand in");
  };
  await upload("<title>Draft</title><h1>Draft</h1><script>document.title = 'run'</script>");
  await expect(page.getByText("Needs another go")).toBeVisible();
  await look("feedback");
  await page.getByText("As it was handed in").click();
  await expect(page.locator("pre")).toContainText("<script>");
  await follow(page, "Revise it now");
  await upload(player.page());
  await expect(page.getByText("Passed · 100%")).toBeVisible();

  await follow(page, "Progress");
  await page.locator("summary", { hasText: "Tags and nesting" }).click();
  await look("skills");
  await page.getByRole("img", { name: /^Writing HTML: from/ }).scrollIntoViewIfNeeded();
  await look("review");
  await follow(page, "Opening and closing · Question");
  await expectHeading(page, "Opening and closing");
});

test("every type of question, bad input, a lost connection and a late grade", async ({ page, server, look }) => {
  const all = { id: "all", type: "quiz", title: "All", questions: ["halves", "dec2", "pairs", "whole", "why"] };
  const course = await Course.publish(server, { diagnostic: "all", tasks: [...openTasks(), all] });
  const learner = await course.enrol();
  await page.goto(learnerLink(learner));
  await question(page, 1).getByLabel("2/3").check();
  await question(page, 1).getByLabel("2/3").uncheck();
  await question(page, 1).getByLabel("5/10").check();
  await question(page, 2).getByLabel("Answer").fill("three quarters");
  await question(page, 3).getByLabel("1/4").selectOption("0.25");
  await page.getByLabel("True").check();
  await question(page, 5).getByLabel("Answer").fill("<img src=x onerror=alert(1)>");
  await press(page, "Hand in");
  await expect(question(page, 2).getByText("cannot be read as a number")).toBeVisible();
  await expect(question(page, 2).getByLabel("Answer")).toBeFocused();
  await look("refused");
  await question(page, 2).getByLabel("Answer").fill("3/4");

  const sent = [];
  let connected = false;
  await page.route("**/events", async (route) => {
    const event = route.request().postDataJSON();
    if (connected || event.type !== "QUIZ_COMPLETED") return route.continue();
    // The event arrives, and its reply is lost.
    await learner.post(event);
    sent.push(event);
    await route.abort();
  });
  await press(page, "Hand in");
  await expect(page.getByText("No connection.")).toBeVisible();
  await look("offline");
  await page.reload();
  await expect(page.getByText("No connection.")).toBeVisible();
  connected = true;
  await expect(page.getByText("No connection.")).toBeHidden();
  expect(sent.length).toBeGreaterThan(1);
  for (const event of sent) expect(event).toEqual(sent[0]);
  const evaluations = await learner.list("evaluations");
  expect(evaluations.map((e) => e.marks.map((mark) => mark.answer))).toEqual([
    [["c"], "3/4", { "1/4": "0.25" }, true, "<img src=x onerror=alert(1)>"],
  ]);

  await follow(page, "Tasks");
  await follow(page, "All");
  await expect(page.getByText("<img src=x onerror=alert(1)>")).toBeVisible();
  await look("pending");
  await learner.fromMentor("MENTOR_GRADED", {
    evaluationId: evaluations[0].id,
    marks: [{ id: "why", score: 0 }],
    comment: "Say why.",
  });
  await expect(page.getByText("Say why.")).toBeVisible();
  await page.getByText("Ask for a second look").click();
  await page.getByLabel("What should the mentor look at?").fill("Please look again.");
  await press(page, "Send");
  await expect(page.getByText("You asked a mentor")).toBeVisible();
});

test("support, pause, languages and a dead link", async ({ page, server, course, look }) => {
  const learner = await course.enrol();
  await page.goto(server.url);
  await page.getByLabel("Sign-in link").fill("nonsense");
  await press(page, "Sign in");
  await expect(page.getByText("not a sign-in link")).toBeVisible();
  await look("sign-in");
  await page.getByLabel("Sign-in link").fill(learnerLink(learner));
  await press(page, "Sign in");

  await follow(page, "Messages");
  await page.getByLabel("Your question").fill("Which editor should I use to write code?");
  await press(page, "Send");
  await expect(page.getByText("Any plain-text editor works.")).toBeVisible();
  await learner.fromMentor("MENTOR_REPLIED", { text: "Welcome <b>aboard</b>! [x](javascript:alert(1))" });
  await expect(page.getByText("Welcome <b>aboard</b>! [x](javascript:alert(1))")).toBeVisible();
  await look("messages");

  await follow(page, "Profile");
  await press(page, "Take a pause");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await page.getByLabel("Language").selectOption("ru");
  await press(page, "Save");
  await expectHeading(page, "Профиль");
  await look("profile");
  await page.getByLabel("Язык").selectOption("vi");
  await press(page, "Сохранить");
  await follow(page, "Bài học");
  await expectHeading(page, "Bạn đang ở đâu?");
  await look("vietnamese");

  await server.admin.ok("POST", "/v1/tokens/revocations", { role: "learner", subject: learner.id });
  await expect(page.getByText("Liên kết của bạn không còn hiệu lực.")).toBeVisible();
});
