import type { VNode } from "preact";
import styles from "./ErrorText.module.css";

interface Props {
  /** Nothing is drawn without one. */
  error: string | undefined;
  id?: string;
  announce?: "alert";
}

/** What is wrong with the field or the button above it. */
export function ErrorText({ error, id, announce }: Props): VNode | null {
  if (!error) return null;
  return (
    <p id={id} class={styles.error} role={announce}>
      {error}
    </p>
  );
}
