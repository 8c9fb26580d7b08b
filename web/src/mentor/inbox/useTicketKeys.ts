import { useLayoutEffect } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { goTo } from "../../shared/frame/route.ts";

/** The keys go by their place on the keyboard, so that they work in any layout. */
const STEPS: Record<string, number> = { KeyJ: 1, KeyK: -1 };

/** Opens the next ticket on J and the one before on K, unless the mentor is typing. */
export function useTicketKeys(tickets: Ticket[] | undefined, selectedId: string | undefined): void {
  useLayoutEffect(() => {
    if (!tickets) return;
    const move = (event: KeyboardEvent) => {
      const step = STEPS[event.code];
      const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
      if (!step || typing || event.ctrlKey || event.metaKey) return;
      const index = tickets.findIndex(({ id }) => id === selectedId);
      const next = tickets[Math.max(0, index + step)];
      if (next) goTo("inbox", next.id);
    };
    addEventListener("keydown", move);
    return () => removeEventListener("keydown", move);
  }, [tickets, selectedId]);
}
