package api

import (
	"net/url"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

var ticketStatuses = []record.TicketStatus{record.TicketOpen, record.TicketResolved}

func listTickets(e *Edge, r request) (wire.Reply, error) {
	// The cursor is the time and the id of the last ticket on the page before.
	var after [2]string
	placeOf := func(t view.Ticket) any { return [2]string{t.CreatedAt.String(), t.ID} }
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	query := r.URL.Query()
	var problems fault.Problems
	wanted := d1.TicketQuery{
		Course:    r.course(),
		Statuses:  readFilter(&problems, query, "status", ticketStatuses),
		Kinds:     readFilter(&problems, query, "kind", cohort.TicketKinds),
		Groups:    groups,
		AfterTime: after[0],
		AfterID:   after[1],
		Limit:     limit + 1,
	}
	if query.Has("assignee") {
		wanted.Assignee = new(query.Get("assignee"))
	}
	if err := problems.Err(); err != nil {
		return wire.Reply{}, err
	}
	rows, err := e.DB.Inbox().Tickets(r.Context(), wanted)
	if err != nil {
		return wire.Reply{}, err
	}
	now := e.Now()
	var tickets []view.Ticket
	for _, row := range rows {
		tickets = append(tickets, view.TicketOf(row, now))
	}
	return wire.OK(paging.Of(tickets, limit, placeOf)), nil
}

// readFilter reads a parameter whose values are separated by commas. With none, all are meant.
func readFilter[T ~string](problems *fault.Problems, query url.Values, name string, all []T) []T {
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
