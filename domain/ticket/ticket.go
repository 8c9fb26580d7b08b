// Package ticket holds the work that waits for a mentor: what opens a ticket, who has it, and what closes it.
package ticket

import (
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

const (
	// summaryRunesMax is small because open tickets are part of the state.
	summaryRunesMax = 500
	appealsOpenMax  = 10
)

// List holds a learner's open tickets, oldest first. No two have the same kind, evaluation and fault.
type List []record.Ticket

// Filter picks out tickets.
type Filter func(record.Ticket) bool

// OfKind picks the tickets of any of some kinds.
func OfKind(kinds ...record.TicketKind) Filter {
	return func(t record.Ticket) bool { return slices.Contains(kinds, t.Kind) }
}

// About picks the ticket of a kind on one evaluation, or on none for "".
func About(kind record.TicketKind, evaluationID string) Filter {
	return func(t record.Ticket) bool { return t.Kind == kind && t.EvaluationID == evaluationID }
}

// LearnerStuck picks the ticket for a learner who cannot get on, and not those for a fault of ours.
func LearnerStuck(t record.Ticket) bool { return t.Kind == record.StuckTicket && t.Fault == "" }

// OnTask picks the tickets of a kind on any attempt at a task.
func OnTask(kind record.TicketKind, taskID string) Filter {
	return func(t record.Ticket) bool { return t.Kind == kind && t.TaskID == taskID }
}

// Has reports whether any open ticket passes the filter.
func (l *List) Has(filter Filter) bool { return slices.ContainsFunc(*l, filter) }

// Open calls in a mentor. If one is called for the same thing already, it returns that ticket and false.
func (l *List) Open(t record.Ticket, newID record.IDMaker, now calendar.Time) (record.Ticket, bool) {
	same := func(open record.Ticket) bool { return About(t.Kind, t.EvaluationID)(open) && open.Fault == t.Fault }
	if i := slices.IndexFunc(*l, same); i >= 0 {
		return (*l)[i], false
	}
	t.ID = newID(record.TicketPrefix)
	t.Status = record.TicketOpen
	t.CreatedAt = now
	t.Summary = wording.Shorten(t.Summary, summaryRunesMax)
	*l = append(*l, t)
	return t, true
}

// Resolve closes the tickets that pass the filter, and returns them.
func (l *List) Resolve(filter Filter, now calendar.Time) []record.Ticket {
	var resolved []record.Ticket
	for _, t := range *l {
		if filter(t) {
			t.Status = record.TicketResolved
			t.ResolvedAt = now
			resolved = append(resolved, t)
		}
	}
	*l = slices.DeleteFunc(*l, filter)
	return resolved
}

// Claim gives a ticket to a mentor or releases it, and returns it.
func (l *List) Claim(claim event.Claim, mentor string) (record.Ticket, error) {
	i := slices.IndexFunc(*l, func(t record.Ticket) bool { return t.ID == claim.TicketID })
	if i < 0 {
		return record.Ticket{}, fault.New(fault.Conflict, "ticket_resolved", "this ticket is no longer open")
	}
	t := &(*l)[i]
	if t.Assignee != "" && t.Assignee != mentor && !claim.TakeOver {
		return record.Ticket{}, fault.New(fault.Conflict, "ticket_claimed",
			"%q has claimed this ticket; set takeOver to take it from them", t.Assignee)
	}
	if claim.Release {
		t.Assignee = ""
	} else {
		t.Assignee = mentor
	}
	return *t, nil
}

// Answer closes the tickets that a mentor's reply resolves, and returns them. A reply that names
// no ticket answers the learner's question and their being stuck.
func (l *List) Answer(reply event.Reply, now calendar.Time) ([]record.Ticket, error) {
	if !reply.Resolve {
		return nil, nil
	}
	if reply.TicketID == "" {
		return l.Resolve(OfKind(record.StuckTicket, record.SupportTicket), now), nil
	}
	named := func(t record.Ticket) bool { return t.ID == reply.TicketID }
	if i := slices.IndexFunc(*l, named); i >= 0 && (*l)[i].Kind == record.GradingTicket {
		// Closing it would leave the work unmarked for ever.
		return nil, fault.New(
			fault.Conflict,
			"grade_pending",
			"a grading ticket closes when its work is marked with %s",
			event.MentorGraded,
		)
	}
	return l.Resolve(named, now), nil
}

// CheckAppeal refuses an appeal on an evaluation if too many on others are waiting.
func (l *List) CheckAppeal(evaluationID string) error {
	waiting := 0
	for _, t := range *l {
		if t.Kind == record.AppealTicket && t.EvaluationID != evaluationID {
			waiting++
		}
	}
	if waiting >= appealsOpenMax {
		return fault.New(fault.Conflict, "too_many_appeals", "%d appeals are waiting for a mentor already", appealsOpenMax)
	}
	return nil
}

// CheckID refuses an id that none of the enrolment's inputs before seq can have made. It lets a
// ticket that has just closed pass, since a mentor's inbox runs some seconds behind.
func CheckID(id, incarnation string, seq int) error {
	madeBy := record.SeqOf(id)
	ours := strings.HasPrefix(id, record.TicketPrefix+"_"+incarnation+"_") && 0 < madeBy && madeBy < seq
	if id != "" && !ours {
		return fault.Field("data.ticketId", fault.UnknownID, "this learner has no ticket %s", fault.Quote(id))
	}
	return nil
}
