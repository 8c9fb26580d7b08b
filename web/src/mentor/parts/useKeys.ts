import { useLayoutEffect } from "preact/hooks";

const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select";

/**
 * Runs an action when its key is pressed, unless the mentor is typing or a dialog is open. Escape stops the typing.
 * A key is named by its place on the keyboard, such as KeyJ, so that it works in any layout.
 */
export function useKeys(actions: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || event.isComposing || document.querySelector("dialog[open]")) return;
      if (event.target instanceof Element && event.target.matches(TYPED_IN)) {
        if (event.key === "Escape") leaveField();
        return;
      }
      const action = actions[event.code];
      if (!action) return;
      // The action may put the focus in a field, which must not get the letter.
      event.preventDefault();
      action(event);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** Moves the focus from a field to the ticket or the screen around it, so that letters are keys again. */
export function leaveField(): void {
  document.activeElement?.closest<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
}
