// Mail on the real runtime: from an alarm, through a provider, to a link in a browser.
import { Course, eventually } from "../support/client.js";
import { Mock } from "../support/mock.js";
import { Server } from "../support/server.js";
import { test as base, expect, expectHeading, follow, learnerLink, press } from "./fixtures.js";

const test = base.extend({
  /** A server whose mail goes to a mock of Resend. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  resend: async ({}, use) => {
    const provider = await Mock.start();
    const requests = provider.on("/emails", { body: { id: "taken" } });
    const settings = {
      MAIL_PROVIDER: "resend",
      MAIL_BASE_URL: provider.url,
      MAIL_API_KEY: "the-key",
      MAIL_FROM: "tutor@example.org",
    };
    const server = await Server.start(settings);
    await use({ server, requests });
    await server.stop();
    provider.stop();
  },
});

const linkIn = (text, name) => text.match(new RegExp(`http\\S+#${name}=\\S+`))[0];

/** Waits for the one mail that `make dev` has kept for an address, and returns its text. */
async function localMail(server, address) {
  const read = async (query) =>
    (await (await fetch(`${server.url}/cdn-cgi/local/explorer/api/local/email/sending${query}`)).json()).result;
  const { messageId } = await eventually(`a mail to ${address}`, async () =>
    (await read("")).find(({ to }) => to.includes(address)),
  );
  return (await read(`?${new URLSearchParams({ email_id: messageId })}`)).text;
}

test("a quiet learner gets one mail, whose link opens their task", async ({ page, look, resend: { server, requests } }) => {
  const course = await Course.publish(server, { policy: { idleAfter: "1s" } });
  const learner = await course.enrol({ email: "ann@example.org" });
  const mail = JSON.parse((await eventually("a mail", () => requests[0])).text);
  await learner.send("PAUSED");

  await page.setContent(mail.html);
  await look("mail");
  await follow(page, "Open the course");
  await expectHeading(page, "Where are you now?");
  expect(page.url()).toBe(`${server.url}/#/task/start`);

  // The link is used up, but this browser is signed in.
  await follow(page, "Messages");
  await eventually("the page to say what was read", async () => (await learner.get("/read")).until);
  await page.goto(linkIn(mail.text, "sign-in"));
  await expectHeading(page, "Where are you now?");

  await page.goto(linkIn(mail.text, "unsubscribe"));
  await press(page, "Stop the mail");
  await expect(page.getByText("no more mail")).toBeVisible();
  expect((await learner.get()).mailOff).toBe(true);
  await look("unsubscribed");
  await page.goto(`${server.url}/#/profile`);
  await page.reload();
  await page.getByLabel("Send me reminders").check();
  await eventually("mail to be on again", async () => !(await learner.get()).mailOff);

  await page.evaluate(() => localStorage.clear());
  await page.goto(linkIn(mail.text, "sign-in"));
  await expect(page.getByLabel("E-mail address")).toHaveValue("ann@example.org");
  expect(requests).toHaveLength(1);
  expect(server.log).not.toContain("ann@example.org");
});

test("a session that has ended leads to the form, and the link leads back to the draft", async ({ page, look, server }) => {
  const email = "returning@example.org";
  const [course, other] = [await Course.publish(server), await Course.publish(server)];
  const learner = await course.enrol({ email });
  await other.enrol({ email });
  await page.goto(learnerLink(learner));
  await follow(page, "Messages");
  await page.getByRole("textbox").fill("Half a question");

  await server.admin.ok("POST", "/v1/tokens/revocations", { role: "learner", subject: learner.id });
  await page.reload();
  await page.getByLabel("E-mail address").fill(email);
  await press(page, "Send me a link");
  await expect(page.getByText("a link is on its way")).toBeVisible();
  await look("sign-in");

  const otherTab = await page.context().newPage();
  await otherTab.goto(linkIn(await localMail(server, email), "sign-in"));
  for (const tab of [otherTab, page]) await expect(tab.getByRole("textbox").first()).toHaveValue("Half a question");
});

test("a link outlives a scanner's browser, and its holder picks a course", async ({ page, look, server }) => {
  const email = "teaches-and-learns@example.org";
  await (await Course.publish(server, { title: "Learnt" })).enrol({ email });
  const taught = await Course.publish(server, { title: "Taught" });
  await server.admin.ok("PUT", `${taught.path}/staff/tess`, { role: "owner", name: "Tess", email, mail: false });
  await server.as().ok("POST", "/v1/sign-in", { email });
  const link = linkIn(await localMail(server, email), "sign-in");

  await page.goto(link);
  await expect(page.getByText(`Sign in as ${email}?`)).toBeVisible();
  await page.goto("about:blank");

  await page.goto(link);
  await press(page, "Sign in");
  await expectHeading(page, "Choose a course");
  await expect(page.getByRole("button", { name: "Learnt" })).toBeVisible();
  await look("choose-a-course");
  await page.getByRole("button", { name: "Taught" }).click();
  await expect(page.getByRole("link", { name: "Inbox" }).first()).toBeVisible();
});
