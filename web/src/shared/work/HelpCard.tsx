import type { ComponentChildren, VNode } from "preact";
import { Markdown } from "../ui/Markdown.tsx";
import styles from "./HelpCard.module.css";

interface Props {
  /** Says what kind of help it is. */
  label: string;
  text?: string;
  /** The text is the course author's alone. */
  authored?: boolean;
  children?: ComponentChildren;
}

/** A piece of advice, a hint, a step or a solution. */
export function HelpCard({ label, text, authored, children }: Props): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: most cards hold no field
    <div class={styles.card} role="group" aria-label={label} tabIndex={-1}>
      <p class={styles.label}>{label}</p>
      {text && <Markdown authored={authored} text={text} />}
      {children}
    </div>
  );
}
