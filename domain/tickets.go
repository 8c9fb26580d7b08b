package domain

import (
	"fmt"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// AppealsOpenMax bounds the appeals that one learner may have waiting.
const AppealsOpenMax = 10

func about(kind record.TicketKind, evaluationID string) func(record.Ticket) bool {
	return func(k record.Ticket) bool { return k.Kind == kind && k.EvaluationID == evaluationID }
}

// openTicket calls in a mentor, unless one is called for the same thing already.
func (t *turn) openTicket(ticket record.Ticket) bool {
	const summaryRunesMax = 500 // open tickets are part of the state
	if slices.ContainsFunc(t.Tickets, about(ticket.Kind, ticket.EvaluationID)) {
		return false
	}
	ticket.ID, ticket.Status, ticket.CreatedAt = t.newID("tkt"), record.TicketOpen, t.At
	ticket.Summary = wording.Shorten(ticket.Summary, summaryRunesMax)
	t.Tickets, t.out.Tickets = append(t.Tickets, ticket), append(t.out.Tickets, ticket)
	return true
}

func (t *turn) resolveTickets(done func(record.Ticket) bool) {
	for _, ticket := range t.Tickets {
		if done(ticket) {
			ticket.Status, ticket.ResolvedAt = record.TicketResolved, t.At
			t.out.Tickets = append(t.out.Tickets, ticket)
		}
	}
	t.Tickets = slices.DeleteFunc(t.Tickets, done)
}

// staffName returns a title for a mentor to read, in the course's language rather than the learner's.
func (t *turn) staffName(title course.Text) string {
	return wording.Voice{Locale: t.course.Language}.Name(title)
}

func (t *turn) appeal(e *Event) error {
	var data struct {
		EvaluationID string `json:"evaluationId" doc:"required"`
		Text         string `json:"text" doc:"required"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	if err := checkNote("data.text", data.Text); err != nil {
		return err
	}
	w, err := t.workOf(data.EvaluationID)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(t.Tickets), func(k record.Ticket) bool {
		return k.Kind != record.AppealTicket || k.EvaluationID == w.ID
	})
	switch {
	case w.Pending():
		return fault.New(fault.Conflict, "grade_pending", "this work is still being marked, so there is nothing to appeal yet")
	case len(others) >= AppealsOpenMax:
		return fault.New(fault.Conflict, "too_many_appeals", "%d appeals are waiting for a mentor already", AppealsOpenMax)
	}
	w.Appeal = data.Text
	t.save(w)
	t.openTicket(record.Ticket{
		Kind: record.AppealTicket, EvaluationID: w.ID, TaskID: w.TaskID,
		Summary: fmt.Sprintf("Appeal on “%s”: %s", t.staffName(w.Task.Title), data.Text),
	})
	return nil
}
