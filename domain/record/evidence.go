package record

import "stepwell/domain/calendar"

// EvidenceKind says what sort of work a piece of evidence rests on.
type EvidenceKind string

// The kinds of evidence, from the strongest to the weakest.
const (
	Observation  EvidenceKind = "observation"
	ProjectWork  EvidenceKind = "project"
	OpenAnswer   EvidenceKind = "open"
	ClosedAnswer EvidenceKind = "closed"
	Skipped      EvidenceKind = "skipped"
	Reflection   EvidenceKind = "reflection"
)

// Evidence is one judged observation about one indicator. The ledger only grows: a piece is
// never changed, but a later one may supersede it.
type Evidence struct {
	ID           string        `json:"id"`
	EventID      string        `json:"eventId"`
	EvaluationID string        `json:"evaluationId,omitempty"`
	TaskID       string        `json:"taskId,omitempty"`
	QuestionID   string        `json:"questionId,omitempty"`
	Indicator    string        `json:"indicator"`
	Kind         EvidenceKind  `json:"kind"`
	At           calendar.Time `json:"at"` // of the submission, however late it was graded
	Score        float64       `json:"score"`
	Relevance    float64       `json:"relevance"`
	Strength     float64       `json:"strength"`
	Evaluator    Evaluator     `json:"evaluator"`
	Independent  bool          `json:"independent"`
	Supports     bool          `json:"supports"`
	Novel        bool          `json:"novel,omitempty"` // it cannot come from knowing the key by heart
	// Source is the question, family, variant, project or mentor that the piece comes from.
	Source string `json:"source,omitempty"`
	// GuessChance is how often a blind guess would have been right.
	GuessChance float64 `json:"guessChance,omitempty"`
	Contradicts string  `json:"contradicts,omitempty"`
	Supersedes  string  `json:"supersedes,omitempty"`
	Note        string  `json:"note,omitempty"`
	Clues       Clues   `json:"clues,omitzero"`
	// Withdrawn is set on a piece that only takes the place of one from copied work, and counts for nothing.
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// StandsForAnswer reports whether the piece is the main one of an answer that the learner gave.
// A question with several indicators gives several pieces, and is counted by this one alone.
func (e Evidence) StandsForAnswer() bool { return e.Clues.Primary && e.Kind != Skipped }

// Clues is what a piece says about misconceptions. A learner is not shown it.
type Clues struct {
	Traps   []string `json:"traps,omitempty"` // offered by the question
	Signs   []string `json:"signs,omitempty"` // fallen into
	Primary bool     `json:"primary,omitempty"`
	Sure    bool     `json:"sure,omitempty"`
	Guessed bool     `json:"guessed,omitempty"`
}

// EvaluatorKind says who or what judged.
type EvaluatorKind string

// The kinds of evaluator.
const (
	ByRule    EvaluatorKind = "rule"
	ByService EvaluatorKind = "service"
	ByLLM     EvaluatorKind = "llm"
	ByMentor  EvaluatorKind = "mentor"
)

// Evaluator is the judge behind a mark. Name is a model, a service or a mentor.
type Evaluator struct {
	Kind       EvaluatorKind `json:"kind"`
	Name       string        `json:"name,omitempty"`
	Model      string        `json:"model,omitempty"`  // the model that answered, as its provider names it
	Prompt     string        `json:"prompt,omitempty"` // the version of the LLM's prompt
	Confidence float64       `json:"confidence"`
}

// Rule is the evaluator of all that is marked by rule.
func Rule() Evaluator { return Evaluator{Kind: ByRule, Confidence: 1} }
