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

// openTicket calls in a mentor, unless one is called for the same thing already. It returns the ticket's id either way.
func (t *turn) openTicket(ticket record.Ticket) (id string, opened bool) {
	const summaryRunesMax = 500 // open tickets are part of the state
	if i := slices.IndexFunc(t.Tickets, about(ticket.Kind, ticket.EvaluationID)); i >= 0 {
		return t.Tickets[i].ID, false
	}
	ticket.ID, ticket.Status, ticket.CreatedAt = t.newID("tkt"), record.TicketOpen, t.At
	ticket.Summary = wording.Shorten(ticket.Summary, summaryRunesMax)
	t.Tickets = append(t.Tickets, ticket)
	t.recordTicket(ticket)
	return ticket.ID, true
}

// recordTicket adds what a mentor needs in order to act without hunting.
func (t *turn) recordTicket(ticket record.Ticket) {
	const listedMax = 10
	past, gaps := t.Progress.Tasks[ticket.TaskID], t.Gaps(t.course)
	ticket.Context = &record.TicketContext{
		Failures: past.Failures, LastEvaluationID: past.Evaluation, Gaps: gaps[:min(len(gaps), listedMax)],
		LastActiveAt: t.Watch.SeenAt, Locale: t.voice.Locale, TimeZone: t.Profile.TimeZone,
	}
	if task := t.course.Task(ticket.TaskID); task != nil {
		ticket.Context.TaskTitle = t.staffName(task.Title)
	}
	for _, id := range t.Misconceptions.Listed() {
		if m := t.course.Misconception(id); m != nil && t.Misconceptions[id].Held() && len(ticket.Context.Misconceptions) < listedMax {
			ticket.Context.Misconceptions = append(ticket.Context.Misconceptions, t.staffName(m.Title))
		}
	}
	t.out.Tickets = append(t.out.Tickets, ticket)
}

// openIndex returns the place of an open ticket, or -1.
func (t *turn) openIndex(id string) int {
	return slices.IndexFunc(t.Tickets, func(k record.Ticket) bool { return k.ID == id })
}

func (t *turn) claimTicket(e *Event) error {
	var data struct {
		TicketID string `json:"ticketId" doc:"required"`
		Release  bool   `json:"release"`
		TakeOver bool   `json:"takeOver"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	if err := t.checkTicketID(data.TicketID); err != nil {
		return err
	}
	i, mentor := t.openIndex(data.TicketID), e.Actor.Name()
	if i < 0 {
		return fault.New(fault.Conflict, "ticket_resolved", "this ticket is no longer open")
	}
	ticket := &t.Tickets[i]
	if ticket.Assignee != "" && ticket.Assignee != mentor && !data.TakeOver {
		return fault.New(fault.Conflict, "ticket_claimed", "%q has claimed this ticket; set takeOver to take it from them", ticket.Assignee)
	}
	if ticket.Assignee = mentor; data.Release {
		ticket.Assignee = ""
	}
	t.out.Tickets = append(t.out.Tickets, *ticket)
	return nil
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
