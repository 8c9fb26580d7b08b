import type { ComponentChildren, VNode } from "preact";
import styles from "./List.module.css";

interface Props {
  /** A ruled list has a line between its items, and a spaced one a gap. */
  look: "plain" | "ruled" | "spaced" | "bullets";
  /** Tells a screen reader that the order matters. */
  ordered?: boolean;
  children: ComponentChildren;
}

export function List({ look, ordered, children }: Props): VNode {
  const Tag = ordered ? "ol" : "ul";
  return <Tag class={styles[look]}>{children}</Tag>;
}
