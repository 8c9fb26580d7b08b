package record

import (
	"stepwell/domain/calendar"
)

// MessageKind says why a message was sent.
type MessageKind string

// The kinds of message.
const (
	AssignmentMessage   MessageKind = "assignment"
	FeedbackMessage     MessageKind = "feedback"
	ReminderMessage     MessageKind = "reminder"
	HintMessage         MessageKind = "hint"
	ExampleMessage      MessageKind = "example"
	MentorMessage       MessageKind = "mentor"
	ReviewMessage       MessageKind = "review"
	SupportMessage      MessageKind = "support"
	TutorMessage        MessageKind = "tutor"
	AnnouncementMessage MessageKind = "announcement"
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

	// EvaluationID is the work that a mentor's words are about, or feedback that came after the hand-in.
	EvaluationID string `json:"evaluationId,omitempty"`
	// About is the title of the task that a mentor's words are about, since they need not name it.
	About string `json:"about,omitempty"`

	// These are for a message from support. SupportID is the id of the question, and TicketID is set if a mentor was asked.
	SupportID string    `json:"supportId,omitempty"`
	Related   []Related `json:"related,omitempty"`
	TicketID  string    `json:"ticketId,omitempty"`

	// Tutoring is set if the tutor wrote the message, whatever its kind.
	Tutoring
}
