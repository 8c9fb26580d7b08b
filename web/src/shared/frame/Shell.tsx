import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useConnection } from "../api/context.ts";
import { directionOfLanguage } from "../language/text.ts";
import type { LanguageState } from "../language/useLanguage.ts";
import { flatText } from "../markdown/parse.ts";
import layout from "../ui/layout.module.css";
import { InlineMarkdown, Markdown } from "../ui/Markdown.tsx";
import { Notice } from "../ui/Notice.tsx";
import { ReloadNotice } from "./ReloadNotice.tsx";
import { href } from "./route.ts";
import styles from "./Shell.module.css";

interface Tab {
  /** The screen that the tab leads to. */
  name: string;
  label: string;
  /** If this is given, the tab has a dot that a screen reader calls by it. */
  news?: string;
}

interface Props {
  title?: string;
  tabs: Tab[];
  currentTab: string;
  /** Names what is on show. When it changes, the reader is taken to the top. */
  view: string;
  language: LanguageState;
  wide?: boolean;
  /** Controls to put in the header, after the tabs. */
  tools?: ComponentChildren;
  /** Whose material the course is, which its licence may require on every screen. */
  credit?: string;
  /** The language of the course's texts, whose direction the page takes. */
  textLanguage?: string;
  children: ComponentChildren;
}

/** The header, the tabs and the notices that surround every screen. */
export function Shell(props: Props): VNode {
  const { title = "Stepwell", tabs, currentTab, view, language, wide, tools, credit, textLanguage, children } = props;
  const main = useRef<HTMLElement>(null);
  const connection = useConnection();
  const tabLabel = tabs.find((tab) => tab.name === currentTab)?.label;

  useEffect(() => {
    document.title = `${tabLabel} · ${flatText(title)}`;
  }, [tabLabel, title]);

  useEffect(() => {
    document.dir = textLanguage ? directionOfLanguage(textLanguage) : "ltr";
  }, [textLanguage]);

  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view, title]);

  return (
    <>
      <header class={styles.header}>
        <p class={styles.brand}>
          <img src="/icon.svg" alt="" width={20} height={20} /> <InlineMarkdown text={title} />
        </p>
        <nav class={styles.tabs} aria-label={t("page.sections")}>
          {tabs.map(({ name, label, news }) => (
            <a key={name} href={href(name)} aria-current={name === currentTab && "page"}>
              {label}
              {news && <span class={styles.dot} role="img" aria-label={news} />}
            </a>
          ))}
        </nav>
        {tools}
      </header>
      <main ref={main} tabIndex={-1} class={wide ? layout.stack : layout.narrowStack}>
        {connection === "resending" && (
          <Notice tone="warn" sticky announce="status">
            {t("page.resending")}
          </Notice>
        )}
        {language === "failed" && <ReloadNotice>{t("page.languageFailed")}</ReloadNotice>}
        {children}
        {credit && (
          <footer class={styles.credit}>
            <Markdown authored text={credit} />
          </footer>
        )}
      </main>
    </>
  );
}
