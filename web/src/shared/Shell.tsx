import { type ComponentChildren, type ComponentType, render, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Api, Problem } from "./api.ts";
import { Field, Form } from "./forms.tsx";
import { ApiContext, href, useApi, useSubmission } from "./hooks.ts";
import { speak } from "./i18n.ts";
import { openSession, parseLink, type Role, switchTo } from "./session.ts";
import { t } from "./words.ts";
import "./base.css";
import "./parts.css";

/** Starts a page for whoever is signed in, or asks for their link. */
export function start(role: Role, App: ComponentType): void {
  speak(...navigator.languages);
  const session = openSession(role);
  if (!session) {
    render(<SignIn as={role} />, document.body);
    return;
  }
  const api = new Api(session);
  api.addEventListener("change", () => api.connection === "signed-out" && render(<SignIn as={role} expired />, document.body));
  render(
    <ApiContext.Provider value={api}>
      <App />
    </ApiContext.Provider>,
    document.body,
  );
  api.resume();
}

function SignIn({ as: role, expired }: { as: Role; expired?: boolean }): VNode {
  const [link, setLink] = useState("");
  const submission = useSubmission();
  const signIn = async () => {
    const session = parseLink(link, role);
    if (!session) throw new Problem(422, { errors: [{ path: "link", message: t("badLink") }] });
    switchTo(role, session);
  };
  return (
    <main class="narrow stack">
      <h1>Stepwell</h1>
      <p class={expired ? "notice" : ""}>{t(expired ? "signedOut" : "signInHelp")}</p>
      <Form submission={submission} onSubmit={signIn} action={t("signIn")}>
        <Field label={t("link")} kind="url" value={link} onInput={setLink} error={submission.problem?.at("link")} />
      </Form>
    </main>
  );
}

interface ShellProps {
  title: string;
  tabs: { route: string; label: string; fresh?: string }[];
  current: string;
  /** When it changes, the reader is taken to the top. */
  view: string;
  wide?: boolean;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Shell({ title, tabs, current, view, wide, tools, children }: ShellProps): VNode {
  const main = useRef<HTMLElement>(null);
  const resending = useApi().connection === "resending";
  useEffect(() => {
    document.title = `${tabs.find((tab) => tab.route === current)?.label ?? ""} · ${title}`;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view, title]);
  return (
    <>
      <header>
        <p class="brand">
          <img src="/icon.svg" alt="" width={20} height={20} /> {title}
        </p>
        <nav aria-label={t("sections")}>
          {tabs.map(({ route, label, fresh }) => (
            <a key={route} href={href(route)} aria-current={route === current && "page"}>
              {label}
              {fresh && <span class="dot" role="img" aria-label={fresh} />}
            </a>
          ))}
        </nav>
        {tools}
      </header>
      <main ref={main} tabIndex={-1} class={wide ? "stack" : "narrow stack"}>
        {resending && (
          <p class="notice banner" role="status">
            {t("resending")}
          </p>
        )}
        {children}
      </main>
    </>
  );
}
