import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { giveUp } from "../api/retry.ts";
import { Field } from "../forms/Field.tsx";
import { Form } from "../forms/Form.tsx";
import { malformedField } from "../forms/problems.ts";
import { useSubmission } from "../forms/useSubmission.ts";
import layout from "../ui/layout.module.css";
import { Notice } from "../ui/Notice.tsx";
import { keptContact } from "./contact.ts";
import { EmailForm } from "./EmailForm.tsx";
import { parseLink, type Role } from "./link.ts";
import { beginSession, hasJustSignedOut, restart } from "./session.ts";

interface Props {
  as: Role;
  /** Why the link or the session did not open the page. */
  refusal?: string;
  /** The course that it was for. */
  course?: string;
  /** The address that it was mailed to. */
  email?: string;
}

export function SignIn({ as: role, refusal, course, email }: Props): VNode {
  const [text, setText] = useState("");
  const submission = useSubmission();
  const submit = async () => {
    const fragment = text.trim().split("#")[1];
    // A link from a mail is followed as if it had been opened here.
    if (fragment?.startsWith("sign-in=")) return location.replace(`#${fragment}`);
    const link = parseLink(text, role);
    if (!link) throw malformedField("link", t("signIn.badLink"));
    await beginSession(link, giveUp);
    restart();
  };
  // In a platform's frame, only that platform can sign anyone in.
  if (top !== self && location.pathname.startsWith("/v1/lti/")) return <Notice announce="status">{t("signIn.relaunch")}</Notice>;
  const news = refusal ?? (hasJustSignedOut() && t("signOut.done"));
  const contact = role === "learner" && course && keptContact(course);
  return (
    <main class={layout.narrowStack}>
      <h1>Stepwell</h1>
      {news && (
        <Notice announce="status">
          <p>{news}</p>
          {contact && <p>{t("signIn.contact", { contact })}</p>}
        </Notice>
      )}
      <EmailForm as={role} course={course} email={email} />
      <p>{t("signIn.help")}</p>
      <Form submission={submission} onSubmit={submit} action={t("signIn.action")}>
        <Field label={t("signIn.link")} kind="url" value={text} onInput={setText} error={submission.errorAt("link")} />
      </Form>
    </main>
  );
}
