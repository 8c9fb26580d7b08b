import { Course, openTasks } from "../support/client.js";
import { expect, expectHeading, follow, learnerLink, press, test } from "./fixtures.js";

const RUSSIAN_FILE = "**/assets/ru-*.js";

test("counts and field errors are in the learner's language", async ({ page, server, look }) => {
  const quiz = { id: "all", type: "quiz", title: "All", questions: ["halves", "dec2", "pairs", "whole", "why"] };
  const course = await Course.publish(server, { diagnostic: "all", tasks: [...openTasks(), quiz] });
  const learner = await course.enrol({ locale: "ru" });
  await page.goto(learnerLink(learner));
  await expect(page.getByText("5 вопросов без ответа")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await page.getByLabel("Ответ").first().fill("три четверти");
  await expect(page.getByText("4 вопроса без ответа")).toBeVisible();
  await page.getByLabel("Ответ").last().fill("я".repeat(10_001));
  await page.getByLabel("2/3").check();
  await page.getByLabel("Неверно").check();
  await expect(page.getByText("1 вопрос без ответа")).toBeVisible();
  await press(page, "Сдать");
  await press(page, "Всё равно сдать");
  await expect(page.getByText("Это не похоже на число.")).toBeVisible();
  await expect(page.getByText("Не больше 10000 символов.")).toBeVisible();
  await look("russian");

  await follow(page, "Профиль");
  await page.getByLabel("Часовой пояс").fill("Москва");
  await press(page, "Сохранить");
  await expect(page.getByText("Такого часового пояса нет.")).toBeVisible();
  await page.getByLabel("Часовой пояс").fill("Europe/Moscow");
  await page.getByLabel("Интересы").fill("шахматы,".repeat(21));
  await press(page, "Сохранить");
  await expect(page.getByText("Укажите не больше 20 интересов.")).toBeVisible();
  await page.getByLabel("Интересы").fill("шахматы,".repeat(20));
  await press(page, "Сохранить");
  await expect(page.getByText("Сохранено.")).toBeVisible();
  const errors = [{ path: "data.name", code: "out_of_range", message: "has no phrase of its own" }];
  await page.route("**/events", (route) => route.fulfill({ status: 422, json: { code: "invalid", errors } }), { times: 1 });
  await page.getByLabel("Имя").fill("Аня");
  await press(page, "Сохранить");
  await expect(page.getByText("Такое значение здесь недопустимо.")).toBeVisible();
  await page.getByLabel("До (необязательно)").fill("2020-01-01");
  await press(page, "Сделать паузу");
  await expect(page.getByText("Выберите дату в будущем.")).toBeVisible();
});

test("English stands in for a language that fails to load, and for a missing phrase", async ({ page, course }) => {
  const learner = await course.enrol({ locale: "ru" });
  await page.route(RUSSIAN_FILE, (route) => route.abort());
  await page.goto(learnerLink(learner));
  await expect(page.getByRole("alert")).toContainText("Your language could not be loaded");
  await expect(page.getByRole("button", { name: "Hand in" })).toBeVisible();

  const onePhrase = 'export default { learnerTab: { profile: "Профиль" } }';
  await page.route(RUSSIAN_FILE, (route) => route.fulfill({ contentType: "text/javascript", body: onePhrase }));
  await press(page, "Try again");
  await follow(page, "Профиль");
  await expectHeading(page, "Профиль");
  await expect(page.getByRole("button", { name: "Save" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});
