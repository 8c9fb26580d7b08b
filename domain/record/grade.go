package record

import "stepwell/domain/course"

// Grade asks the LLM to judge open work. It holds nothing that names the learner.
type Grade struct {
	Brief
	Language       course.Locale `json:"language"`
	Items          []GradeItem   `json:"items"`
	Work           string        `json:"work"`
	Misconceptions []Named       `json:"misconceptions,omitempty"`
	Budget         Budget        `json:"budget"`
	// WantsNotes is set if the marker knows no secret, so that it may write notes for the learner.
	WantsNotes bool `json:"wantsNotes,omitempty"`
	// Overdue is set once patience has run out and a mentor has been asked too.
	Overdue bool `json:"overdue,omitempty"`
}

// Brief is what a learner was asked, apart from the questions or criteria. Course and Task are titles.
type Brief struct {
	Course    string `json:"course,omitempty"`
	Guidance  string `json:"guidance,omitempty"` // the author's words to the LLM
	Task      string `json:"task"`
	Objective string `json:"objective,omitempty"`
	Body      string `json:"body,omitempty"`
}

// Comment asks the LLM what to tell the learner about a marked answer. It holds nothing that is kept from
// the learner, so the reply cannot retell the reference or the criteria.
type Comment struct {
	Brief
	Language course.Locale `json:"language"`
	Question string        `json:"question"`
	Work     string        `json:"work"`
	Score    float64       `json:"score"`
	Budget   Budget        `json:"budget"`
}

// GradeItem is one question or criterion to judge.
type GradeItem struct {
	ID        string   `json:"id"`
	Text      string   `json:"text"`
	Reference string   `json:"reference,omitempty"`
	Criteria  []string `json:"criteria,omitempty"`
}

// Named is an id with the words that it stands for.
type Named struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}
