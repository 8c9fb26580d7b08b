import { useEffect, useRef } from "preact/hooks";

/**
 * Moves the focus to the newest card in a box, since the button that asked for it may be gone, and a step is answered next.
 * Help that comes without a call of `expectHelp`, as from another device, leaves the focus alone.
 */
export function useFocusOnNewHelp(cardCount: number) {
  const box = useRef<HTMLDivElement>(null);
  const isExpected = useRef(false);

  useEffect(() => {
    if (!isExpected.current) return;
    isExpected.current = false;
    const cards = box.current?.querySelectorAll<HTMLElement>(":scope > [role=group]") ?? [];
    [...cards].at(-1)?.focus();
  }, [cardCount]);

  const expectHelp = () => {
    isExpected.current = true;
  };
  return { box, expectHelp };
}
