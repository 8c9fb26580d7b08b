package view

import (
	"stepwell/domain/authorship"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Ticket is a row of the mentors' inbox.
type Ticket struct {
	ID          string              `json:"id"`
	LearnerID   string              `json:"learnerId"`
	LearnerName string              `json:"learnerName"`
	Group       *string             `json:"group"`
	Kind        record.TicketKind   `json:"kind"`
	Status      record.TicketStatus `json:"status"`
	Summary     string              `json:"summary"`
	CreatedAt   calendar.Time       `json:"createdAt"`
	ResolvedAt  *calendar.Time      `json:"resolvedAt"`
	// AgeSeconds is how long it has been open, or was.
	AgeSeconds   int                   `json:"ageSeconds"`
	Assignee     *string               `json:"assignee"`
	EvaluationID *string               `json:"evaluationId"`
	TaskID       *string               `json:"taskId"`
	Fault        string                `json:"fault,omitempty"`
	Context      *record.TicketContext `json:"context"`
}

// TicketOf shows a ticket to staff.
func TicketOf(t cohort.Ticket, now calendar.Time) Ticket {
	age := calendar.Earliest(t.ResolvedAt, now).Since(t.CreatedAt)
	return Ticket{
		ID:           t.ID,
		LearnerID:    t.LearnerID,
		LearnerName:  t.LearnerName,
		Group:        orNull(t.Group),
		Kind:         t.Kind,
		Status:       t.Status,
		Summary:      authorship.InWords(t.Ticket).Summary,
		CreatedAt:    t.CreatedAt,
		ResolvedAt:   orNull(t.ResolvedAt),
		AgeSeconds:   int(max(0, age) / calendar.Second),
		Assignee:     orNull(t.Assignee),
		EvaluationID: orNull(t.EvaluationID),
		TaskID:       orNull(t.TaskID),
		Fault:        t.Fault,
		Context:      t.Context,
	}
}
