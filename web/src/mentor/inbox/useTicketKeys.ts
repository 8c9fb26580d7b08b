import { useRef } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { goTo } from "../../shared/frame/route.ts";
import { useKeys } from "../parts/useKeys.ts";

/** Opens the next ticket on J and the one before on K. */
export function useTicketKeys(tickets: Ticket[], selectedId: string | undefined): void {
  const index = tickets.findIndex(({ id }) => id === selectedId);
  const isListed = index >= 0;
  // When a ticket is resolved and leaves the list, the next one takes its place.
  const place = useRef(0);
  if (isListed || !selectedId) place.current = Math.max(0, index);

  const open = (wanted: number) => {
    const ticket = tickets[Math.max(0, Math.min(wanted, tickets.length - 1))];
    if (ticket) goTo("inbox", ticket.id);
  };
  useKeys({
    KeyJ: () => open(isListed ? index + 1 : place.current),
    KeyK: () => open(place.current - 1),
  });
}
