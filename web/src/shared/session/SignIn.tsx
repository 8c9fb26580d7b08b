import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../forms/Field.tsx";
import { Form } from "../forms/Form.tsx";
import { malformedField } from "../forms/problems.ts";
import { useSubmission } from "../forms/useSubmission.ts";
import layout from "../ui/layout.module.css";
import { Notice } from "../ui/Notice.tsx";
import { parseLink, type Role, signIn } from "./session.ts";

export function SignIn({ as: role, expired }: { as: Role; expired?: boolean }): VNode {
  const [link, setLink] = useState("");
  const submission = useSubmission();
  const submit = async () => {
    const session = parseLink(link, role);
    if (!session) throw malformedField("link", t("signIn.badLink"));
    signIn(session);
  };
  return (
    <main class={layout.narrowStack}>
      <h1>Stepwell</h1>
      {expired ? <Notice>{t("signIn.expired")}</Notice> : <p>{t("signIn.help")}</p>}
      <Form submission={submission} onSubmit={submit} action={t("signIn.action")}>
        <Field label={t("signIn.link")} kind="url" value={link} onInput={setLink} error={submission.errorAt("link")} />
      </Form>
    </main>
  );
}
