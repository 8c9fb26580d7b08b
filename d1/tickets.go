package d1

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// TicketQuery selects a page of a course's tickets, oldest first.
type TicketQuery struct {
	Course   string
	Statuses []record.TicketStatus
	Kinds    []record.TicketKind
	Groups   []string // any if empty
	Assignee *string  // any if nil, and nobody if empty
	// AfterTime and AfterID name the last ticket of the page before.
	AfterTime, AfterID string
	Limit              int
}

// statement returns the query. It takes a page from the index for each status and kind, and merges them.
func (q TicketQuery) statement() Statement {
	args := []any{q.Course, q.AfterTime, q.AfterID, q.Limit, jsonText(q.Statuses), jsonText(q.Kinds)}
	var columns []string
	filters := ""
	if len(q.Groups) > 0 {
		args = append(args, jsonList(q.Groups))
		columns = append(columns, "group")
		filters += fmt.Sprintf(" AND grp IN (SELECT value FROM json_each(?%d)) AND grp != ''", len(args))
	}
	if q.Assignee != nil {
		args = append(args, *q.Assignee)
		columns = append(columns, "assignee")
		filters += fmt.Sprintf(" AND assignee = ?%d", len(args))
	}
	if columns == nil {
		columns = []string{"kind"}
	}
	return Statement{`
		SELECT t.body, coalesce(t.context, 'null'), t.grp, l.id, l.summary ->> 'name'
		FROM (
			SELECT created_at, id FROM tickets INDEXED BY tickets_by_` + strings.Join(columns, "_") + `
			WHERE course = ?1` + filters + ` AND (created_at, id) > (?2, ?3)
				AND status IN (SELECT value FROM json_each(?5)) AND kind IN (SELECT value FROM json_each(?6))
			ORDER BY created_at, id LIMIT CAST(?4 AS INTEGER)
		) AS page
		CROSS JOIN tickets t ON (t.course, t.created_at, t.id) = (?1, page.created_at, page.id)
		CROSS JOIN learners l ON l.number = t.learner
		ORDER BY page.created_at, page.id`, args}
}

// Tickets returns a page of tickets.
func (i Inbox) Tickets(ctx context.Context, q TicketQuery) ([]cohort.Ticket, error) {
	var tickets []cohort.Ticket
	statement := q.statement()
	err := i.db.query(ctx, statement.SQL, statement.Args, func(rows *sql.Rows) error {
		var t cohort.Ticket
		var body, ticketContext []byte
		if err := rows.Scan(&body, &ticketContext, &t.Group, &t.LearnerID, &t.LearnerName); err != nil {
			return err
		}
		if err := json.Unmarshal(body, &t.Ticket); err != nil {
			return err
		}
		err := json.Unmarshal(ticketContext, &t.Context)
		tickets = append(tickets, t)
		return err
	})
	return tickets, err
}

// waitingMax is how many tickets of one kind are counted.
const waitingMax = 99

// Inbox lists and counts tickets.
type Inbox struct{ db DB }

// Inbox returns the inboxes of all courses.
func (db DB) Inbox() Inbox { return Inbox{db} }

// Waiting counts the open tickets in some groups, or in all for none. It leaves out the kinds that have none.
func (i Inbox) Waiting(ctx context.Context, course string, groups []string) ([]cohort.Waiting, error) {
	from := `tickets_by_kind WHERE ?3 = '[]'`
	if len(groups) > 0 {
		from = `tickets_by_group WHERE grp IN (SELECT value FROM json_each(?3)) AND grp != ''`
	}
	var counted []string
	err := i.db.query(ctx, `
		SELECT (SELECT json_object('kind', kinds.value, 'count', count(*), 'oldestAt', min(created_at)) FROM (
			SELECT created_at FROM tickets INDEXED BY `+from+` AND course = ?1 AND status = 'open' AND kind = kinds.value
			ORDER BY created_at LIMIT CAST(?4 AS INTEGER))) AS waiting
		FROM json_each(?2) AS kinds`, []any{course, jsonList(cohort.TicketKinds), jsonList(groups), waitingMax + 1}, each(&counted))
	if err != nil {
		return nil, err
	}
	all := []cohort.Waiting{}
	for _, text := range counted {
		var w cohort.Waiting
		if err := json.Unmarshal([]byte(text), &w); err != nil {
			return nil, err
		}
		w.More = w.Count > waitingMax
		w.Count = min(w.Count, waitingMax)
		if w.Count > 0 {
			all = append(all, w)
		}
	}
	return all, nil
}
