import { t } from "i18next";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Client } from "../../../../../client/client.ts";
import type { StartedCourse } from "../../../../../client/schema.ts";
import { useApi } from "../../../shared/api/context.ts";
import { giveUp } from "../../../shared/api/retry.ts";
import { Field } from "../../../shared/forms/Field.tsx";
import { Form } from "../../../shared/forms/Form.tsx";
import { Select, type SelectOption } from "../../../shared/forms/Select.tsx";
import { useSubmission } from "../../../shared/forms/useSubmission.ts";
import { currentLanguage } from "../../../shared/language/languages.ts";
import { beginSession } from "../../../shared/session/session.ts";
import { Page } from "../../parts/Page.tsx";
import { useClient } from "../../parts/useClient.ts";
import { listAddress } from "../address.ts";
import { BankFile } from "./BankFile.tsx";
import { type Bank, type StarterCourse, sendFiles } from "./bank.ts";

export function StartCourse(): VNode {
  const [language, setLanguage] = useState(currentLanguage);
  return (
    <Page title={t("mentorTab.start")} about={t("bank.startAbout")}>
      <Select
        label={t("bank.language")}
        value={language}
        options={useMemo(allLanguages, [currentLanguage()])}
        onInput={setLanguage}
      />
      <BankFile language={language}>
        {(bank, course, name) => <StartForm key={name} bank={bank} course={course} name={name} />}
      </BankFile>
    </Page>
  );
}

/** Lists each language of two letters that the browser has a name for. */
function allLanguages(): SelectOption[] {
  const names = new Intl.DisplayNames(currentLanguage(), { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const tags = letters.flatMap((first) => letters.map((second) => first + second));
  return tags
    .filter((tag) => Intl.getCanonicalLocales(tag)[0] === tag)
    .map((tag): SelectOption => [tag, names.of(tag) ?? ""])
    .filter(([, name]) => name)
    .sort(([, a], [, b]) => a.localeCompare(b, currentLanguage()));
}

/** The course is published at once, which shows it to nobody, since it has no learners yet. */
function StartForm({ bank, course, name }: { bank: Bank; course: StarterCourse; name: string }): VNode {
  const { session } = useApi();
  const client = useClient();
  const submission = useSubmission();
  const [title, setTitle] = useState(name);
  // If a picture fails to arrive, trying again must not start a second course.
  const started = useRef<StartedCourse>(undefined);
  const start = async () => {
    started.current ??= await client.call("post", "/v1/courses", {}, { ...course, title });
    const { id, token = session.token } = started.current;
    await sendFiles(new Client({ token }), id, bank);
    await beginSession({ ...session, course: id, token }, giveUp);
    history.replaceState(null, "", listAddress("questions"));
    location.reload();
  };
  const { problem } = submission;
  const elsewhere = problem?.errors.find(({ path }) => path !== "title");
  return (
    <Form submission={submission} onSubmit={start} action={t("mentorTab.start")}>
      <Field
        label={t("field.title")}
        value={title}
        onInput={setTitle}
        error={submission.errorAt("title") ?? (elsewhere && problem?.message)}
      />
    </Form>
  );
}
