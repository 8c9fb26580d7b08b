import { useEffect, useRef } from "preact/hooks";
import { QUOTE_CHARACTERS_MAX } from "./notes.ts";

/**
 * Returns a function that takes the passage that was last selected in a learner's work, or "".
 * The passage is remembered, since on a phone the tap on a button ends the selection. A long one is pinned by its start.
 */
export function useSelectedPassage(): () => string {
  const passage = useRef("");
  useEffect(() => {
    const remember = () => {
      const selection = getSelection();
      const text = selection?.toString().trim();
      if (text && selection?.anchorNode?.parentElement?.closest("[data-work]")) passage.current = text;
    };
    document.addEventListener("selectionchange", remember);
    return () => document.removeEventListener("selectionchange", remember);
  }, []);
  return () => {
    const taken = [...passage.current].slice(0, QUOTE_CHARACTERS_MAX).join("");
    passage.current = "";
    return taken;
  };
}
