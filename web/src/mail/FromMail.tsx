import { t } from "i18next";
import type { VNode } from "preact";
import type { Role } from "../shared/session/link.ts";
import { SignIn } from "../shared/session/SignIn.tsx";
import { Arrival } from "./Arrival.tsx";
import { readCode } from "./code.ts";
import { Unsubscribe } from "./Unsubscribe.tsx";

/** What a link in a mail opens. */
export function FromMail({ as: role, fragment }: { as: Role; fragment: string }): VNode {
  const params = new URLSearchParams(fragment.slice(1));
  const stopCode = params.get("unsubscribe");
  if (stopCode) return <Unsubscribe code={stopCode} />;
  const text = params.get("sign-in") ?? "";
  const code = readCode(text);
  return code ? <Arrival as={role} text={text} code={code} /> : <SignIn as={role} refusal={t("signIn.badLink")} />;
}
