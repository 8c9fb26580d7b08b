package record

import "stepwell/domain/course"

// Tutor asks for the reply to one turn of a learner's dialogue about a task.
type Tutor struct {
	EventID string `json:"eventId"`
	// Kind is that of the message that the reply becomes. It says whether the learner wrote to the
	// tutor, wrote to support or asked for a hint.
	Kind       MessageKind `json:"kind"`
	QuestionID string      `json:"questionId,omitempty"`
	Said       string      `json:"said,omitempty"`
	// Review asks for feedback on a project's draft against its rubric.
	Review bool `json:"review,omitempty"`
	// Draft is set if a project's draft is to be opened and checked first.
	Draft *Inspect `json:"draft,omitempty"`
	// Context is nil if the LLM is not to be asked.
	Context *TutorContext `json:"context,omitempty"`
	Budget  Budget        `json:"budget"`
}

// TutorContext is what the LLM is shown for a turn. It holds no key, and nothing that names the learner.
// It is sent in this order, so that a provider can cache what is the same for every learner.
type TutorContext struct {
	Material
	Learner LearnerContext `json:"learner"`
}

// Material is the author's part of a TutorContext.
type Material struct {
	Brief
	Rubric []Named `json:"rubric,omitempty"`
	// Misconceptions are those that the model may name.
	Misconceptions []Named        `json:"misconceptions,omitempty"`
	Passages       []string       `json:"passages,omitempty"`
	Questions      []QuestionSeen `json:"questions,omitempty"`
}

// LearnerContext is the learner's own part of a TutorContext, with what changes most often last.
type LearnerContext struct {
	Language course.Locale `json:"language"`
	// Levels holds the level of each skill in question, by its title.
	Levels         map[string]int `json:"levels,omitempty"`
	Misconceptions []string       `json:"misconceptions,omitempty"`
	HandedIn       *HandedIn      `json:"handedIn,omitempty"`
	Hints          []string       `json:"hints,omitempty"`
	Dialogue       []Exchange     `json:"dialogue,omitempty"`
	Draft          string         `json:"draft,omitempty"`
	// Checks says of each criterion that a check could judge, by its text, whether the draft meets it.
	Checks map[string]bool `json:"checks,omitempty"`
	// Related holds the passages of lessons that match Message.
	Related []string `json:"related,omitempty"`
	Message string   `json:"message"`
}

// QuestionSeen is a question, or a part of one, as the learner sees it.
type QuestionSeen struct {
	Number int `json:"number,omitempty"`
	// ID is set for a part, whose place in its question's prompt is [[ID]].
	ID      string         `json:"id,omitempty"`
	Prompt  string         `json:"prompt,omitempty"`
	Options []string       `json:"options,omitempty"`
	Left    []string       `json:"left,omitempty"`
	Right   []string       `json:"right,omitempty"`
	Items   []string       `json:"itemsToOrder,omitempty"`
	Unit    string         `json:"unit,omitempty"`
	Form    course.Form    `json:"form,omitempty"`
	Parts   []QuestionSeen `json:"parts,omitempty"`
}

// HandedIn is the learner's last work on a task, and what they were told of it.
type HandedIn struct {
	Marks []MarkSeen `json:"marks"`
	// Work is a project's deliverables as text.
	Work string `json:"work,omitempty"`
}

// MarkSeen is one answer or criterion of work that was handed in. Score is nil while it awaits its mark.
type MarkSeen struct {
	QuestionSeen
	Answer   string   `json:"answer,omitempty"`
	Score    *float64 `json:"score"`
	Feedback string   `json:"feedback,omitempty"`
}

// Exchange is an earlier turn of the dialogue.
type Exchange struct {
	Learner string `json:"learner"`
	Tutor   string `json:"tutor"`
}

// Proposal is the LLM's reply to a turn, before the rules have vetted it.
type Proposal struct {
	Text          string `json:"text"`
	Ready         bool   `json:"ready,omitempty"`
	Misconception string `json:"misconception,omitempty"`
	// Judgements and Notes are for a review. The judgements are by criterion, and never become marks.
	Judgements map[string]Judgement `json:"judgements,omitempty"`
	Notes      []Note               `json:"notes,omitempty"`
}

// TutorSource says who wrote a reply of the tutor's.
type TutorSource string

// The sources.
const (
	FromLLM   TutorSource = "llm"
	FromRules TutorSource = "rules"
)

// Tutoring is what a reply of the tutor's has besides its words. It is kept in the reply's message.
type Tutoring struct {
	Source     TutorSource `json:"source,omitempty"`
	QuestionID string      `json:"questionId,omitempty"`
	Attempt    int         `json:"attempt,omitempty"`
	// Ready says that the learner can go back to the question.
	Ready  bool         `json:"ready,omitempty"`
	Review *DraftReview `json:"review,omitempty"`
}

// TutorReply is what the learner is told.
type TutorReply struct {
	EventID  string `json:"eventId"`
	Text     string `json:"text"`
	TaskID   string `json:"taskId"`
	TicketID string `json:"ticketId,omitempty"`
	Tutoring
}

// DraftReview is feedback on a draft. It is no mark, and gives no evidence.
type DraftReview struct {
	Criteria []CriterionReview `json:"criteria"`
	Notes    []Note            `json:"notes"`
}

// CriterionReview says how a draft stands on one criterion. Met is nil if nobody could tell.
type CriterionReview struct {
	ID      string `json:"id"`
	Met     *bool  `json:"met"`
	Comment string `json:"comment,omitempty"`
}
