import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./Dialog.module.css";
import layout from "./layout.module.css";

interface Props {
  title: string;
  /** Is called when Escape closes it. */
  onClose(): void;
  children: ComponentChildren;
}

/** A question that stands over the page for as long as it is drawn. Its first button has the focus. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} class={styles.dialog} aria-label={title} onClose={onClose}>
      <div class={layout.stack}>
        <h2>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
