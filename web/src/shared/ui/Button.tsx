import type { ComponentChildren, VNode } from "preact";
import styles from "./Button.module.css";

interface Props {
  /** It looks like the button that submits a form. */
  primary?: boolean;
  /** A quiet button looks like a link. */
  quiet?: boolean;
  /** A busy button is not disabled, so that it keeps the focus. */
  busy?: boolean;
  /** What a screen reader calls the button, where its text alone would not tell it from the others. */
  label?: string;
  /** The key that does what the button does, for a screen reader to tell of. */
  shortcut?: string;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ primary, quiet, busy, label, shortcut, onClick, children }: Props): VNode {
  const look = (primary && styles.primary) || (quiet && styles.quiet) || undefined;
  return (
    <button type="button" class={look} aria-disabled={busy} aria-label={label} aria-keyshortcuts={shortcut} onClick={onClick}>
      {children}
    </button>
  );
}

export function SubmitButton({ busy, children }: Pick<Props, "busy" | "children">): VNode {
  return (
    <button type="submit" class={styles.primary} aria-disabled={busy}>
      {children}
    </button>
  );
}

/** A link that looks like the main button of its screen. */
export function ButtonLink({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return (
    <a class={styles.link} href={href}>
      {children}
    </a>
  );
}
