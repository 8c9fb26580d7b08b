import type { VNode } from "preact";
import styles from "./Empty.module.css";

/** Stands where there is nothing to show yet. */
export function Empty({ announce, children }: { announce?: "status"; children: string }): VNode {
  return (
    <p class={styles.empty} role={announce}>
      {children}
    </p>
  );
}
