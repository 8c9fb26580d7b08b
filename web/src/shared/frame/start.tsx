import "../ui/base.css";
import { QueryClientProvider } from "@tanstack/preact-query";
import { t } from "i18next";
import { type ComponentType, render, type VNode } from "preact";
import { Problem } from "../../../../client/client.ts";
import { Api } from "../api/api.ts";
import { createQueryClient } from "../api/cache.ts";
import { ApiContext, useApi, useConnection } from "../api/context.ts";
import { keepTrying } from "../api/retry.ts";
import { describeProblem } from "../forms/problems.ts";
import { changeLanguage, pickLanguage } from "../language/languages.ts";
import { parseLink, type Role, takeLinkFromAddress } from "../session/link.ts";
import { SignIn } from "../session/SignIn.tsx";
import { followOtherTabs, keptSession, openSession, type Session } from "../session/session.ts";
import layout from "../ui/layout.module.css";
import { Notice } from "../ui/Notice.tsx";
import { ReloadNotice } from "./ReloadNotice.tsx";

/** Starts a page for whoever is signed in, or asks for their link. */
export async function start(role: Role, App: ComponentType): Promise<void> {
  // This comes first, so that the token leaves the address before anything is waited for.
  const linkText = takeLinkFromAddress();
  await changeLanguage(pickLanguage(...navigator.languages));
  if (linkText && /[#&](sign-in|unsubscribe)=/.test(linkText)) return followMail(role, linkText);
  const link = parseLink(linkText ?? "", role);
  if (linkText && !link) return show(<SignIn as={role} refusal={t("signIn.badLink")} />);

  let session: Session | undefined;
  try {
    const retry = keepTrying(() => show(<Connecting />));
    session = await openSession(role, link, retry);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return show(<SignIn as={role} refusal={describeProblem(error)} course={(link ?? keptSession(role))?.course} />);
  }
  if (!session) return show(<SignIn as={role} />);

  followOtherTabs(session);
  const api = new Api(session);
  show(
    <ApiContext.Provider value={api}>
      <QueryClientProvider client={createQueryClient(api)}>
        <WhileSignedIn App={App} />
      </QueryClientProvider>
    </ApiContext.Provider>,
  );
  await api.sendUnsent();
}

/** Few visits start from a mail, so its screens are loaded only then. */
async function followMail(role: Role, linkText: string): Promise<void> {
  try {
    const { FromMail } = await import("../../mail/FromMail.tsx");
    show(<FromMail as={role} fragment={linkText} />);
  } catch {
    // The link is unused, so a reload can try it again.
    history.replaceState(null, "", linkText);
    show(<ReloadNotice>{t("page.partFailed")}</ReloadNotice>);
  }
}

function show(page: VNode): void {
  render(page, document.body);
}

function Connecting(): VNode {
  return (
    <main class={layout.narrowStack}>
      <h1>Stepwell</h1>
      <Notice tone="warn" announce="status">
        {t("signIn.connecting")}
      </Notice>
    </main>
  );
}

function WhileSignedIn({ App }: { App: ComponentType }): VNode {
  const { role, course } = useApi().session;
  const connection = useConnection();
  if (connection === "dead-link") return <SignIn as={role} refusal={t("signIn.expired")} course={course} />;
  if (connection === "wrong-link") return <SignIn as={role} refusal={t("signIn.wrongLink")} course={course} />;
  return <App />;
}
