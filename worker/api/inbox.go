package api

import (
	"net/url"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

type ticketView struct {
	ID           string                `json:"id"`
	LearnerID    string                `json:"learnerId"`
	LearnerName  string                `json:"learnerName"`
	Group        *string               `json:"group"`
	Kind         record.TicketKind     `json:"kind"`
	Status       record.TicketStatus   `json:"status"`
	Summary      string                `json:"summary"`
	CreatedAt    calendar.Time         `json:"createdAt"`
	ResolvedAt   *calendar.Time        `json:"resolvedAt"`
	AgeSeconds   int                   `json:"ageSeconds"` // how long it has been open, or was
	Assignee     *string               `json:"assignee"`
	EvaluationID *string               `json:"evaluationId"`
	TaskID       *string               `json:"taskId"`
	Context      *record.TicketContext `json:"context"`
}

func (e *Edge) viewTicket(t cohort.Ticket) ticketView {
	return ticketView{
		ID: t.ID, LearnerID: t.LearnerID, LearnerName: t.LearnerName, Group: orNull(t.Group), Kind: t.Kind, Status: t.Status,
		Summary: t.Summary, CreatedAt: t.CreatedAt, ResolvedAt: orNull(t.ResolvedAt), Context: t.Context,
		AgeSeconds: int(max(0, calendar.Earliest(t.ResolvedAt, e.Now()).Since(t.CreatedAt)) / calendar.Second),
		Assignee:   orNull(t.Assignee), EvaluationID: orNull(t.EvaluationID), TaskID: orNull(t.TaskID),
	}
}

func (e *Edge) listTickets(r request) (Reply, error) {
	var after [2]string
	limit, err := e.cohortPage(r, &after)
	if err != nil {
		return Reply{}, err
	}
	query := r.URL.Query()
	var problems fault.Problems
	q := d1.TicketQuery{
		Course: r.course(), Group: query.Get("group"), AfterTime: after[0], AfterID: after[1], Limit: limit + 1,
		Statuses: among(&problems, query, "status", record.TicketOpen, record.TicketResolved),
		Kinds: among(&problems, query, "kind",
			record.StuckTicket, record.SupportTicket, record.GradingTicket, record.AppealTicket, record.AuthorshipTicket),
	}
	if query.Has("assignee") {
		q.Assignee = new(query.Get("assignee"))
	}
	if err := problems.Err(); err != nil {
		return Reply{}, err
	}
	tickets, err := e.DB.Tickets(r.Context(), q)
	if err != nil {
		return Reply{}, err
	}
	return ok(pageOf(tickets, limit, e.viewTicket, func(t cohort.Ticket) any { return [2]string{t.CreatedAt.String(), t.ID} }))
}

// among reads a filter of values separated by commas. With none, all are meant.
func among[T ~string](problems *fault.Problems, query url.Values, name string, all ...T) []T {
	if query.Get(name) == "" {
		return all
	}
	var chosen []T
	for value := range strings.SplitSeq(query.Get(name), ",") {
		if !slices.Contains(all, T(value)) {
			problems.Add(name, fault.Malformed, "must be one or more of %v, not %s", all, fault.Quote(value))
		}
		chosen = append(chosen, T(value))
	}
	return chosen
}
