import type { ComponentChildren, VNode } from "preact";
import styles from "./Bubble.module.css";

interface Props {
  /** The reader's own side of a conversation is on the right. */
  own?: boolean;
  /** It takes all the width, for where there is little. */
  wide?: boolean;
  children: ComponentChildren;
}

/** One turn of a conversation. */
export function Bubble({ own, wide, children }: Props): VNode {
  const theirs = wide ? styles.wideBubble : styles.bubble;
  return <div class={own ? styles.ownBubble : theirs}>{children}</div>;
}
