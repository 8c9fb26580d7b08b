import { useEffect, useRef } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { type PagedList, showMore } from "../parts/MoreButton.tsx";
import { useKeys } from "../parts/useKeys.ts";
import { ticketAddress } from "./address.ts";

/**
 * Opens the next ticket on J and the one before on K. It goes by their order, since the open one may have left the list.
 * It returns what J does, if there is a next ticket.
 */
export function useTicketKeys(list: PagedList, tickets: Ticket[], selected: Ticket | undefined): (() => void) | undefined {
  const next = tickets.find((ticket) => !selected || comesBefore(selected, ticket));
  const previous = tickets.findLast((ticket) => selected && comesBefore(ticket, selected));

  // J at the end of a page reads the next page, and opens its first ticket when it comes.
  const awaitsPage = useRef(false);
  useEffect(() => {
    if (awaitsPage.current) open(next);
    awaitsPage.current = false;
  }, [next?.id, selected?.id]);

  const openNext = () => {
    awaitsPage.current = !next && list.hasNextPage;
    if (awaitsPage.current) showMore(list);
    else open(next);
  };
  useKeys({ KeyJ: openNext, KeyK: () => open(previous) });
  return next || list.hasNextPage ? openNext : undefined;
}

function open(ticket: Ticket | undefined): void {
  if (ticket) location.hash = ticketAddress(ticket);
}

/** This is the order of the API's list. */
function comesBefore(a: Ticket, b: Ticket): boolean {
  return a.createdAt === b.createdAt ? a.id < b.id : a.createdAt < b.createdAt;
}
