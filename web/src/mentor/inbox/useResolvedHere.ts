import { useState } from "preact/hooks";
import type { Event as LearnerEvent, Ticket } from "../../../../client/schema.ts";
import type { Answer } from "../../shared/api/api.ts";
import { useOnAnswer } from "../../shared/api/context.ts";

/**
 * The inbox runs some seconds behind, so this notes which of the tickets the mentor's own writes resolve.
 * It returns a function that brings a ticket up to date.
 */
export function useResolvedHere(tickets: Ticket[]): (ticket: Ticket) => Ticket {
  const [ids, setIds] = useState<string[]>([]);
  useOnAnswer((answer) => {
    const resolved = tickets.filter((ticket) => showsResolved(answer, ticket));
    setIds((known) => [...known, ...resolved.map(({ id }) => id)]);
  });
  return (ticket) => (ids.includes(ticket.id) ? { ...ticket, status: "resolved" } : ticket);
}

function showsResolved({ write, problem }: Answer, ticket: Ticket): boolean {
  const event = write.body as LearnerEvent;
  switch (event.type) {
    case "TICKET_CLAIMED":
      return event.data.ticketId === ticket.id && problem?.code === "ticket_resolved";
    case "MENTOR_REPLIED":
      return event.data.ticketId === ticket.id && (problem ? problem.code === "ticket_resolved" : event.data.resolve === true);
    case "MENTOR_GRADED":
      return !problem && event.data.evaluationId === ticket.evaluationId && ["grading", "appeal"].includes(ticket.kind);
    default:
      return false;
  }
}
