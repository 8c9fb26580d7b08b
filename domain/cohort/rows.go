package cohort

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Ticket is a ticket with the learner it is about.
type Ticket struct {
	record.Ticket
	LearnerID   string
	LearnerName string
	Group       string
}

// Tally sums the learners' facts of one kind about one subject.
type Tally struct {
	Kind    record.FactKind
	Subject string
	Count   int
	Total   float64
	// Skips and Spread are a question's. Skips are among Count, and the commonest answer comes first.
	Skips  int
	Spread []Given
}

// Given counts the learners who gave one answer to a question, and got one score for it.
type Given struct {
	Answer json.RawMessage `json:"answer"`
	Score  float64         `json:"score"`
	Count  int             `json:"count"`
}

// Holder is a learner who holds a misconception, or is suspected of it.
type Holder struct {
	Number    int64  `json:"-"`
	LearnerID string `json:"learnerId"`
	Name      string `json:"name"`
	Group     string `json:"group,omitempty"`
}

// Ledger is one learner's answers, in order of time and as last corrected. It is as it would be if no credit had been given.
type Ledger struct {
	Number  int64
	Learner string
	Answers []mastery.Answer
}

// Usage is what a course, or one learner in it, asked of the LLM on one UTC day.
type Usage struct {
	Day          string `json:"day"`
	Calls        int    `json:"calls"`
	InputTokens  int    `json:"inputTokens"`
	OutputTokens int    `json:"outputTokens"`
}

// KnowledgeMax bounds what mentors add to one course, since support holds it all in memory.
const KnowledgeMax = 1000

// Knowledge is an entry that a mentor added to a course's knowledge base.
type Knowledge struct {
	Number    int64         `json:"id,string"`
	Question  string        `json:"question"`
	Answer    string        `json:"answer"`
	Author    string        `json:"author"`
	CreatedAt calendar.Time `json:"createdAt"`
}

// OverlapMin is the share of a project's fingerprints from which the learner who holds them may be named.
const OverlapMin = 0.5
