// Package record holds the shapes that are stored about a learner, and the payloads of effects.
// They are read by later releases, so a field is never renamed or given a new meaning.
package record

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Batch is what one input adds to a learner's history.
// An evaluation or a ticket appears again, whole, each time it changes.
type Batch struct {
	Evidence    []Evidence
	Evaluations []Evaluation
	Decisions   []Decision
	Messages    []Message
	Tickets     []Ticket
	Reviews     []Review
	Facts       []Fact
}

// Role says what a caller may do.
type Role string

// The roles.
const (
	Learner Role = "learner"
	Mentor  Role = "mentor"
	Admin   Role = "admin"
)

// Actor is who sent something.
type Actor struct {
	Role    Role   `json:"role"`
	Subject string `json:"subject,omitempty"`
}

// Name returns who the actor is. The admin has no subject, and goes by their role.
func (a Actor) Name() string { return cmp.Or(a.Subject, string(a.Role)) }

// MessageKind says why a message was sent.
type MessageKind string

// The kinds of message.
const (
	AssignmentMessage MessageKind = "assignment"
	FeedbackMessage   MessageKind = "feedback"
	ReminderMessage   MessageKind = "reminder"
	HintMessage       MessageKind = "hint"
	ExampleMessage    MessageKind = "example"
	MentorMessage     MessageKind = "mentor"
	ReviewMessage     MessageKind = "review"
	SupportMessage    MessageKind = "support"
)

// Message is Markdown for the learner to read.
type Message struct {
	ID       string        `json:"id"`
	Kind     MessageKind   `json:"kind"`
	Text     string        `json:"text"`
	At       calendar.Time `json:"at"`
	TaskID   string        `json:"taskId,omitempty"`
	From     string        `json:"from,omitempty"`     // the mentor who wrote it
	Question string        `json:"question,omitempty"` // the learner's, which it answers
}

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

// NewID names the nth record that the input numbered seq made in one enrolment.
func NewID(prefix, incarnation string, seq, n int) string {
	return prefix + "_" + incarnation + "_" + strconv.Itoa(seq) + "_" + strconv.Itoa(n)
}

// SeqOf returns the number of the input that made a record, or 0 if id is not one of ours.
func SeqOf(id string) int {
	parts := strings.SplitN(id, "_", 4)
	if len(parts) < 4 {
		return 0
	}
	seq, err := strconv.ParseInt(parts[2], 10, 32)
	if err != nil {
		return 0
	}
	return int(seq)
}

// Round keeps four decimals. Whatever is stored goes through it, because the last bits of a
// float differ between native code and Wasm.
func Round(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// NeedMax is the most that a learner can need a mentor.
const NeedMax = 100

// Summary is a learner's row in a cohort.
type Summary struct {
	Name          string         `json:"name"`
	Group         string         `json:"group,omitempty"`
	ModelVersion  int            `json:"learnerModelVersion"`
	CourseVersion int            `json:"courseVersion"`
	CurrentTaskID string         `json:"currentTaskId,omitempty"`
	Action        ActionType     `json:"nextAction,omitempty"`
	Levels        map[string]int `json:"levels"`
	Status        string         `json:"status"`
	// Need says how much the learner needs a mentor, up to NeedMax, and Concerns why.
	Need       int                `json:"need"`
	Concerns   []string           `json:"concerns,omitempty"`
	ReviewedAt calendar.Time      `json:"lastReviewAt,omitempty"`
	Progress   map[string]float64 `json:"goalProgress,omitempty"` // at that review
	ActiveAt   calendar.Time      `json:"lastActiveAt,omitempty"`
}
