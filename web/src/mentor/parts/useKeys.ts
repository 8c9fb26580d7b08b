import { useLayoutEffect } from "preact/hooks";

/**
 * Runs an action when its key is pressed, unless the mentor is typing or a dialog is open.
 * A key is named by its place on the keyboard, such as KeyJ, so that it works in any layout.
 */
export function useKeys(actions: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isElsewhere = event.target instanceof Element && event.target.matches("input, textarea, select");
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isElsewhere || isShortcut || document.querySelector("dialog[open]")) return;
      actions[event.code]?.(event);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
