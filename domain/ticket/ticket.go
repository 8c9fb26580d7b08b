// Package ticket holds the work that waits for a mentor: what opens a ticket, who has it, and what closes it.
package ticket

import (
	"slices"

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

// WithID picks one ticket.
func WithID(id string) Filter {
	return func(t record.Ticket) bool { return t.ID == id }
}

// OnWork picks the tickets that are about something which the learner handed in.
func OnWork(t record.Ticket) bool { return t.EvaluationID != "" }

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

// Raise is Open for what a learner has said. If the ticket is open already, a mentor who has read it has more to read.
func (l *List) Raise(t record.Ticket, newID record.IDMaker, now calendar.Time) record.Ticket {
	standing, opened := l.Open(t, newID, now)
	if opened {
		return standing
	}
	open := l.Find(standing.ID)
	open.Revision++
	if t.Kind == record.AppealTicket {
		// A new appeal takes the place of the last, whereas a new question adds to the first.
		open.Summary = wording.Shorten(t.Summary, summaryRunesMax)
	}
	return *open
}

// Find returns the open ticket with this id, or nil.
func (l *List) Find(id string) *record.Ticket {
	if i := slices.IndexFunc(*l, WithID(id)); i >= 0 {
		return &(*l)[i]
	}
	return nil
}

// Matching returns the open tickets that pass the filter.
func (l *List) Matching(filter Filter) []record.Ticket {
	return slices.DeleteFunc(slices.Clone(*l), func(t record.Ticket) bool { return !filter(t) })
}

// Resolve closes the tickets that pass the filter, and returns them.
func (l *List) Resolve(filter Filter, ruling record.Ruling) []record.Ticket {
	resolved := l.Matching(filter)
	for i, t := range resolved {
		resolved[i] = Resolved(t, ruling)
	}
	*l = slices.DeleteFunc(*l, filter)
	return resolved
}

// Resolved returns a ticket as a ruling leaves it. One that was closed already takes the new ruling.
func Resolved(t record.Ticket, ruling record.Ruling) record.Ticket {
	t.Status = record.TicketResolved
	t.ResolvedAt = ruling.At
	t.ResolvedBy = ruling.By
	t.Resolution = ruling.How
	t.Revision++
	return t
}

// Claim gives a ticket to a mentor or releases it, and returns it.
func (l *List) Claim(claimed record.Ticket, claim event.Claim, mentor string) (record.Ticket, error) {
	t := l.Find(claimed.ID)
	if t == nil {
		return record.Ticket{}, refuseResolved(claimed)
	}
	isAnothers := t.Assignee != "" && t.Assignee != mentor
	switch {
	case isAnothers && claim.Release:
		return record.Ticket{}, fault.New(fault.Conflict, "ticket_claimed",
			"%q has claimed this ticket, and only they can release it", t.Assignee)
	case isAnothers && !claim.TakeOver:
		return record.Ticket{}, fault.New(fault.Conflict, "ticket_claimed",
			"%q has claimed this ticket; set takeOver to take it from them", t.Assignee)
	case claim.Release:
		t.Assignee = ""
	default:
		t.Assignee = mentor
	}
	return *t, nil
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
