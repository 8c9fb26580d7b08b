import type { VNode } from "preact";
import styles from "./KeyHint.module.css";

/** Shows the key that does what a button does. A screen reader hears of it from the button's shortcut. */
export function KeyHint({ letter }: { letter: string }): VNode {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a kbd cannot take the focus
    <kbd class={styles.key} aria-hidden="true">
      {letter}
    </kbd>
  );
}
