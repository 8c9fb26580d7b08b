import type { VNode } from "preact";
import styles from "./plots.module.css";

interface Props {
  total: number;
  done: number;
  /** It follows what is done, in a lighter shade. */
  current?: number;
  /** A muted bar is grey, for what is no achievement. */
  muted?: boolean;
  /** Where to draw a line across the bar. */
  mark?: number;
}

/** One bar of a plot. The text beside it gives its figures, so a screen reader passes over it. */
export function Bar({ total, done, current = 0, muted, mark }: Props): VNode {
  const along = (amount: number) => `${(100 * amount) / Math.max(1, total)}%`;
  return (
    <svg class={styles.bar} aria-hidden="true">
      <rect class={styles.current} width={along(done + current)} height="100%" />
      <rect class={muted ? styles.muted : styles.done} width={along(done)} height="100%" />
      {mark !== undefined && <line class={styles.mark} x1={along(mark)} x2={along(mark)} y2="100%" />}
    </svg>
  );
}
