package ticket

import (
	"slices"

	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// Addressed returns the tickets that a reply is to if it names none. A verdict is on the one
// authorship ticket, and any other reply answers the learner's question and their being stuck.
func (l *List) Addressed(reply event.Reply) ([]record.Ticket, error) {
	if reply.Verdict == "" {
		return l.Matching(OfKind(record.StuckTicket, record.SupportTicket)), nil
	}
	doubts := l.Matching(OfKind(record.AuthorshipTicket))
	if len(doubts) != 1 {
		return nil, fault.Field("data.ticketId", fault.Required, "must name the authorship ticket that the verdict is on")
	}
	return doubts, nil
}

// CheckReply refuses a reply that does not fit the ticket which it names, or that was written without knowing the latest.
func CheckReply(t record.Ticket, reply event.Reply) error {
	isOpen := t.Status == record.TicketOpen
	isStale := reply.SeenRevision != nil && *reply.SeenRevision != t.Revision
	switch {
	case reply.Verdict != "" && t.Kind != record.AuthorshipTicket:
		return fault.Field("data.verdict", fault.Misplaced, "is only for an authorship ticket, and this is a %s ticket", t.Kind)
	case isStale && isOpen:
		return fault.New(fault.Conflict, "learner_wrote", "the learner has written again since this ticket was read")
	case isStale:
		return refuseResolved(t)
	case reply.Resolve && isOpen && t.Kind == record.GradingTicket:
		// Closing it would leave the work unmarked for ever.
		return fault.New(fault.Conflict, "grade_pending", "a grading ticket closes when its work is marked with %s", event.MentorGraded)
	default:
		return nil
	}
}

// Settles reports whether a reply resolves a ticket that it is to. Only a verdict settles a closed one anew.
func Settles(reply event.Reply, t record.Ticket) bool {
	return reply.Verdict != "" || reply.Resolve && t.Status == record.TicketOpen
}

// Concerning returns those of the latest messages that belong on a ticket. What came before one on a piece of work is about other things.
func Concerning(t record.Ticket, messages []record.Message) []record.Message {
	return slices.DeleteFunc(slices.Clone(messages), func(m record.Message) bool { return OnWork(t) && m.At < t.CreatedAt })
}

func refuseResolved(t record.Ticket) error {
	ruling := record.Ruling{By: t.ResolvedBy, At: t.ResolvedAt, How: t.Resolution}
	return fault.New(fault.Conflict, "ticket_resolved", "this ticket is no longer open: %s", describe(ruling))
}
