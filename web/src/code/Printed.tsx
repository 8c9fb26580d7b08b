import { t } from "i18next";
import type { VNode } from "preact";
import typography from "../shared/ui/typography.module.css";
import styles from "./code.module.css";

/** A text that went into a program or came out of it, under its name. A long one scrolls. */
export function Printed({ label, text, isError }: { label: string; text: string; isError?: boolean }): VNode {
  return (
    <figure class={styles.printed}>
      <figcaption class={typography.muted}>{label}</figcaption>
      <pre class={isError ? styles.error : undefined} tabIndex={isLong(text) ? 0 : undefined}>
        {text.trim() ? text.trimEnd() : <em>{t("code.nothing")}</em>}
      </pre>
    </figure>
  );
}

/** Reports whether a text may overflow its box, even in half the width of a phone. */
function isLong(text: string): boolean {
  const [charactersMax, linesMax] = [80, 6];
  return text.length > charactersMax || text.split("\n").length > linesMax;
}
