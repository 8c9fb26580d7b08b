package record

// FactKind names one of the tallies that a course's author sees.
type FactKind string

// The kinds of fact, with what their subject and value are.
const (
	FirstAnswer   FactKind = "question"      // a question; the score when it was first seen
	TaskTooEasy   FactKind = "too-easy"      // a task; 1
	TaskTooHard   FactKind = "too-hard"      // a task; 1
	HeldWrongIdea FactKind = "misconception" // a misconception; 1 while it is suspected or held
	LLMMark       FactKind = "llm"           // a task; 1 if a mentor overruled the mark
	LLMAgreement  FactKind = "agreement"     // a model and its prompt; a trust.Comparison
	Undelivered   FactKind = "undelivered"   // a type of webhook that was given up on; the time
	Unreported    FactKind = "unreported"    // nothing; the time, for a batch of xAPI statements that did not all arrive
)

// What support could not answer. The first release kept only the words.
const (
	Unanswered     FactKind = "unanswered-question" // the question; 1
	UnansweredWord FactKind = "unanswered"          // a word of the question; 1
)

// Unmailed is the kind of fact about a mail that was given up on. Its subject says why, and its value is the time.
const Unmailed FactKind = "unmailed"

// The subjects of Unmailed.
const (
	AddressRefused = "refused"
	ProviderFailed = "failed"
)

// Fact is one learner's part of a tally. A later fact with the same kind, subject and key replaces
// it, so that a sync can be repeated and a correction needs no subtraction.
type Fact struct {
	Kind    FactKind `json:"kind"`
	Subject string   `json:"subject"`
	Key     string   `json:"key"`
	Value   float64  `json:"value"`
	// Skipped and Answer are those of a FirstAnswer. Answer is JSON, or empty if it is not tallied.
	Skipped bool   `json:"skipped,omitempty"`
	Answer  string `json:"answer,omitempty"`
}

// OneIf returns the value of a fact that counts the learners for whom something holds.
func OneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
