import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Client } from "../../../../client/client.ts";
import { giveUp } from "../api/retry.ts";
import { Field } from "../forms/Field.tsx";
import { Form } from "../forms/Form.tsx";
import { useSubmission } from "../forms/useSubmission.ts";
import { Notice } from "../ui/Notice.tsx";
import { keepAsked } from "./asked.ts";
import type { Role } from "./link.ts";
import { keptSession } from "./session.ts";

interface Props {
  as: Role;
  course?: string;
  email?: string;
}

/** Asks for a sign-in link by e-mail. It draws nothing where the school sends no mail. */
export function EmailForm({ as: role, course, email = "" }: Props): VNode | null {
  const [text, setText] = useState(email);
  const [sentTo, setSentTo] = useState<string>();
  const submission = useSubmission();
  const hasMail = useHasMail();
  useReloadOnceSignedIn(role);
  if (!hasMail) return null;

  const submit = async () => {
    setSentTo(undefined);
    await new Client({ retry: giveUp }).call("post", "/v1/sign-in", {}, { email: text });
    keepAsked({ email: text.trim().toLowerCase(), role, course, place: location.hash });
    setSentTo(text.trim());
  };
  const error = submission.errorAt("email") && t("signIn.badEmail");
  return (
    <Form submission={submission} onSubmit={submit} action={t("signIn.send")}>
      <Field label={t("signIn.email")} note={t("signIn.emailNote")} kind="email" value={text} onInput={setText} error={error} />
      {sentTo && <Notice announce="status">{t("signIn.sent", { email: sentTo })}</Notice>}
    </Form>
  );
}

/** With no answer it is true, so that a lost connection does not hide the way in. */
export function useHasMail(): boolean {
  const [hasMail, setHasMail] = useState(false);
  useEffect(() => {
    new Client({ retry: giveUp }).call("get", "/v1/sign-in", {}).then(
      ({ mail }) => setHasMail(mail),
      () => setHasMail(true),
    );
  }, []);
  return hasMail;
}

/** The link opens in another tab. This one then goes back to the screen that it was on. */
function useReloadOnceSignedIn(role: Role): void {
  useEffect(() => {
    const deadToken = keptSession(role)?.token;
    const follow = () => {
      const token = keptSession(role)?.token;
      if (token && token !== deadToken) location.reload();
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [role]);
}
