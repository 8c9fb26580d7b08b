package d1

import (
	"context"
	"database/sql"
	"encoding/json"

	"stepwell/domain/record"
)

// Ticket is a ticket with the learner it is about.
type Ticket struct {
	record.Ticket
	LearnerID   string
	LearnerName string
}

// TicketQuery selects a page of a course's tickets, oldest first.
type TicketQuery struct {
	Course string
	Status record.TicketStatus // any if empty
	// AfterTime and AfterID name the last ticket of the page before.
	AfterTime, AfterID string
	Limit              int
}

// Tickets returns a page of tickets.
func (db DB) Tickets(ctx context.Context, q TicketQuery) ([]Ticket, error) {
	filter, args := "", []any{q.Course, q.AfterTime, q.AfterID, q.Limit}
	if q.Status != "" {
		filter, args = "AND t.status = ?5", append(args, string(q.Status))
	}
	var tickets []Ticket
	err := db.query(ctx, `
		SELECT t.body, l.id, l.summary ->> 'name' FROM tickets t CROSS JOIN learners l ON l.number = t.learner
		WHERE t.course = ?1 AND (t.created_at, t.id) > (?2, ?3) `+filter+`
		ORDER BY t.created_at, t.id LIMIT CAST(?4 AS INTEGER)`, args, func(rows *sql.Rows) error {
		var t Ticket
		var body []byte
		if err := rows.Scan(&body, &t.LearnerID, &t.LearnerName); err != nil {
			return err
		}
		err := json.Unmarshal(body, &t.Ticket)
		tickets = append(tickets, t)
		return err
	})
	return tickets, err
}
