package record

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// TicketKind says why a mentor is needed.
type TicketKind string

// The kinds of ticket.
const (
	StuckTicket      TicketKind = "stuck"
	SupportTicket    TicketKind = "support"
	GradingTicket    TicketKind = "grading"
	AppealTicket     TicketKind = "appeal"
	AuthorshipTicket TicketKind = "authorship"
)

// TicketStatus says whether a ticket still needs a mentor.
type TicketStatus string

// The statuses of a ticket.
const (
	TicketOpen     TicketStatus = "open"
	TicketResolved TicketStatus = "resolved"
)

// Ticket calls in a mentor.
type Ticket struct {
	ID           string        `json:"id"`
	Kind         TicketKind    `json:"kind"`
	Status       TicketStatus  `json:"status"`
	Summary      string        `json:"summary"`
	CreatedAt    calendar.Time `json:"createdAt"`
	ResolvedAt   calendar.Time `json:"resolvedAt,omitempty"`
	Assignee     string        `json:"assignee,omitempty"`
	EvaluationID string        `json:"evaluationId,omitempty"`
	TaskID       string        `json:"taskId,omitempty"`
	// Revision rises when the learner adds to the ticket, and when it is resolved.
	Revision int `json:"revision,omitempty"`
	// ResolvedBy is empty if the agent closed the ticket. Format 1 has no Resolution either.
	ResolvedBy string     `json:"resolvedBy,omitempty"`
	Resolution Resolution `json:"resolution,omitempty"`
	// Reason and Cause say as facts why a learner is stuck, so that a console can word it in any language.
	Reason string `json:"reason,omitempty"`
	Cause  string `json:"cause,omitempty"`
	// Suspicion is set on an authorship ticket, whose Summary is empty.
	Suspicion *Suspicion `json:"suspicion,omitempty"`
	// Fault says what the agent failed on, if the ticket is about a fault of ours.
	Fault string `json:"fault,omitempty"`
	// Context comes with the record that opens or adds to a ticket, and is left out of the state.
	Context *TicketContext `json:"context,omitempty"`
}

// TicketContext is how the learner stood when a mentor was called.
type TicketContext struct {
	TaskTitle        string        `json:"taskTitle,omitempty"`
	Failures         int           `json:"failures,omitempty"` // in a row, on that task
	LastEvaluationID string        `json:"lastEvaluationId,omitempty"`
	Gaps             []Gap         `json:"gaps,omitempty"`
	Misconceptions   []string      `json:"misconceptions,omitempty"` // their titles
	LastActiveAt     calendar.Time `json:"lastActiveAt"`
	Locale           course.Locale `json:"locale"`
	TimeZone         calendar.Zone `json:"timeZone,omitempty"`
	Dialogue         []Turn        `json:"dialogue,omitempty"`
}

// Gap is an indicator that is below the level that a goal needs.
type Gap struct {
	Indicator string `json:"indicator"`
	Level     int    `json:"level"`
	Target    int    `json:"target"`
	// Prerequisite is set if no goal names the indicator, but another gap requires it.
	Prerequisite bool `json:"prerequisite,omitempty"`
}
