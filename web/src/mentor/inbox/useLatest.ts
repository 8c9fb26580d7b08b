import { useRef } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";

/**
 * The inbox runs some seconds behind, while the ticket on show is read from its source.
 * This returns a function that brings a row of the inbox up to date with what has been on show.
 */
export function useLatest(shown: Ticket | undefined): (row: Ticket) => Ticket {
  // A resolved ticket never opens again, so what is known of it cannot go stale.
  const resolved = useRef(new Map<string, Ticket>()).current;
  if (shown?.status === "resolved") resolved.set(shown.id, shown);
  return (row) => (row.id === shown?.id ? shown : (resolved.get(row.id) ?? row));
}
