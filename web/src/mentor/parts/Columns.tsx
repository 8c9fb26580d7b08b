import type { ComponentChildren, VNode } from "preact";
import styles from "./Columns.module.css";

/** Two things side by side, or one above the other in a narrow window. */
export function Columns({ children }: { children: ComponentChildren }): VNode {
  return <div class={styles.columns}>{children}</div>;
}
