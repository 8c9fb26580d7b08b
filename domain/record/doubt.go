package record

// Doubt is a question about who made a project. It weakens the evidence until it is cleared,
// and only a mentor's verdict changes the outcome. It is for a mentor's eyes only.
type Doubt struct {
	Signals []Signal `json:"signals"`
	Cleared bool     `json:"cleared,omitempty"`
	// Inherited says that it was cleared on another attempt at the task.
	Inherited bool `json:"inherited,omitempty"`
	// Verdict is FoundOwn or FoundCopied once a mentor has given one.
	Verdict   Resolution `json:"verdict,omitempty"`
	VerdictBy string     `json:"verdictBy,omitempty"`
}

// Signal is one reason for a doubt. One of its fields is set.
type Signal struct {
	Overlap *Overlap `json:"overlap,omitempty"`
	// Skill is the title of one that the project is good on, while the learner's answers on it keep failing.
	Skill string `json:"skill,omitempty"`
}

// ErasedLearner stands in an Overlap for the id of a learner who has been erased.
const ErasedLearner = "(erased)"

// Overlap is the share of a deliverable's text that is also another learner's, or else the course's example.
// No other record names another learner, so erasure need look for nothing else.
type Overlap struct {
	LearnerID string  `json:"learnerId,omitempty"`
	Share     float64 `json:"share"`
	// Fingerprints are a sample of the shared text, and tell one overlap from another. Format 1 has none.
	Fingerprints []string `json:"fingerprints,omitempty"`
}

// Suspicion is what an authorship ticket holds in place of a summary, which is made from it when it is shown.
type Suspicion struct {
	TaskTitle string   `json:"taskTitle"`
	Signals   []Signal `json:"signals"`
}

// Excerpt is the part of a project that its author is asked to explain.
type Excerpt struct {
	EvaluationID string `json:"evaluationId"`
	Text         string `json:"text"`
}
