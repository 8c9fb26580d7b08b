import { expect, follow, learnerLink, press, test } from "./fixtures.js";

async function ask(page, text) {
  await page.getByLabel(/^(Your question|Câu hỏi của bạn|Ваш вопрос)$/).fill(text);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("log")).toContainText(text);
}

test("an answer that did not help goes to a mentor, and near matches are not answers", async ({ page, course, look }) => {
  const learner = await course.enrol();
  await page.goto(learnerLink(learner));
  await follow(page, "Messages");
  await ask(page, "Which editor should I use to write code?");
  await expect(page.getByText("If this did not help, ask for a person")).toBeVisible();
  await press(page, "This did not help");
  await course.ticket(learner, "support");
  const didNotHelp = page.getByRole("button", { name: "This did not help" });
  await expect(didNotHelp).toBeHidden();

  await ask(page, "My cousin says that pictures of wombats are too heavy for a phone");
  await expect(page.getByText("These near matches may be related").last()).toBeVisible();
  await page.getByText("My images or pictures do not show").click();
  await expect(page.getByText("capitals included")).toBeVisible();
  await expect(didNotHelp).toBeHidden();
  await look("related");
});

for (const locale of ["en", "vi", "ru"]) {
  test(`the words that the page gives in ${locale} for reaching a person do so`, async ({ page, course }) => {
    const { default: phrases } = await import(`../../web/src/languages/${locale}.ts`);
    const [, words] = phrases.messages.askForPerson.match(/[“«](.*)[”»]/);
    const { q } = course.content.knowledge.course[0];
    const learner = await course.enrol({ locale });
    await page.goto(learnerLink(learner));
    await follow(page, phrases.learnerTab.messages);
    // Without those words, support would answer this question itself.
    await ask(page, `${q[locale]} ${words}`);
    expect((await learner.list("messages")).at(-1).ticketId).toBeDefined();
  });
}
