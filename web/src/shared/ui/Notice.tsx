import type { ComponentChildren, VNode } from "preact";
import styles from "./Notice.module.css";

interface Props {
  tone?: "neutral" | "warn" | "bad";
  /** Keeps the notice in view while the page scrolls. */
  sticky?: boolean;
  /** Has a screen reader say it: an alert at once, and a status when it is next quiet. */
  announce?: "alert" | "status";
  children: ComponentChildren;
}

export function Notice({ tone = "neutral", sticky, announce, children }: Props): VNode {
  return (
    <div class={`${sticky ? styles.stickyNotice : styles.notice} ${styles[tone]}`} role={announce}>
      {children}
    </div>
  );
}
