import type { ComponentChildren, VNode } from "preact";
import styles from "./Badge.module.css";

interface Props {
  tone?: "neutral" | "good" | "warn";
  children: ComponentChildren;
}

export function Badge({ tone = "neutral", children }: Props): VNode {
  return <span class={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}
