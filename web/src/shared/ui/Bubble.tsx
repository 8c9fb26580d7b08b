import type { ComponentChildren, VNode } from "preact";
import styles from "./Bubble.module.css";

/** One turn of a conversation. The reader's own side of it is on the right. */
export function Bubble({ own, children }: { own?: boolean; children: ComponentChildren }): VNode {
  return <div class={own ? styles.ownBubble : styles.bubble}>{children}</div>;
}
