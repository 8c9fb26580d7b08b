package record

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Turn is one thing said in a learner's dialogue with support and their mentors.
type Turn struct {
	From string        `json:"from"` // learner, agent or mentor
	Text string        `json:"text"`
	At   calendar.Time `json:"at"`
}

// Support asks for a learner's question to be answered. It carries all of their own data that an
// answer may draw on, so nothing that a model says can reach anyone else's.
type Support struct {
	EventID  string        `json:"eventId"`
	Course   string        `json:"course,omitempty"`
	Guidance string        `json:"guidance,omitempty"`
	Question string        `json:"question"`
	Language course.Locale `json:"language"`
	Dialogue []Turn        `json:"dialogue,omitempty"`
	Task     string        `json:"task,omitempty"`
	// GradingStatus and LastEvaluation are worded for the learner, so that they can be sent as they are.
	GradingStatus  string `json:"gradingStatus"`
	LastEvaluation string `json:"lastEvaluation"`
	UseLLM         bool   `json:"useLLM,omitempty"`
	Budget         Budget `json:"budget"`
}

// Advice is a proposed reply to a question.
type Advice struct {
	// Written is the LLM's answer, and Found the clear match that a search found.
	Written *Answer `json:"written,omitempty"`
	Found   *Answer `json:"found,omitempty"`
	Summary string  `json:"summary,omitempty"` // the LLM's, for a mentor
	// Exact is set if Found answers a question that is nearly the same, word for word.
	Exact bool `json:"exact,omitempty"`
	// ForTutor is set if the LLM found the question to be about the subject, and not about the course.
	ForTutor bool `json:"forTutor,omitempty"`
	// Declined is set if the LLM read the question and gave no answer.
	Declined bool   `json:"declined,omitempty"`
	Near     []Near `json:"near,omitempty"`
}

// Related is an entry or a passage that may bear on a question, and is not offered as its answer.
type Related struct {
	Title  string `json:"title"`
	Text   string `json:"text"`
	TaskID string `json:"taskId,omitempty"` // the lesson that it is from
}

// Near is something related, with how well it matches.
type Near struct {
	Related
	Score float64 `json:"score"`
}

// Answer is a text and where it comes from.
type Answer struct {
	Text    string   `json:"text"`
	Sources []string `json:"sources,omitempty"`
}

// SupportReply is what the learner is told.
type SupportReply struct {
	EventID  string    `json:"eventId"`
	Action   string    `json:"action"` // answer or escalate
	Text     string    `json:"text"`
	Sources  []string  `json:"sources,omitempty"`
	TicketID string    `json:"ticketId,omitempty"`
	Related  []Related `json:"related,omitempty"`
	// Note goes with an answer, and says that a person can be asked. It is apart so that Text stays as the author wrote it.
	Note string `json:"note,omitempty"`
}
