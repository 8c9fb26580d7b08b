import type { ComponentChildren, VNode } from "preact";
import styles from "./Labelled.module.css";

/** Puts a label above the control that has the id. */
export function Labelled({ id, label, children }: { id: string; label: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div class={styles.labelled}>
      <label for={id}>{label}</label>
      {children}
    </div>
  );
}
