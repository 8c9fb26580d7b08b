package course

import (
	"cmp"

	"stepwell/domain/calendar"
)

// Policy holds the numbers that a course may change. docs/courses.md says what each does.
type Policy struct {
	PassMark     float64             `json:"passMark"`
	MaxAttempts  int                 `json:"maxAttempts"`
	MaxRepeats   int                 `json:"maxRepeats"`
	FailureLimit int                 `json:"failureLimit"`
	HintLimit    int                 `json:"hintLimit"`
	FreshAfter   calendar.Duration   `json:"freshAfter"`
	IdleAfter    calendar.Duration   `json:"idleAfter"`
	RecheckAfter calendar.Duration   `json:"recheckAfter"`
	ReviewEvery  calendar.Duration   `json:"reviewEvery"`
	LLMPatience  calendar.Duration   `json:"llmPatience"`
	QuietHours   calendar.QuietHours `json:"quietHours"`
	// Solutions is empty unless the author sets it, so that a stored course packs to the bytes that it had.
	Solutions Solutions `json:"solutions,omitempty"`

	// These bound the calls to the LLM in a UTC day. Zero keeps it out of the course.
	LLMCallsPerLearner int `json:"llmCallsPerLearner"`
	LLMCallsPerCourse  int `json:"llmCallsPerCourse"`
	// LLMMarks is empty unless the author sets it, so that a stored course packs to the bytes that it had.
	LLMMarks LLMMarks `json:"llmMarks,omitempty"`
}

// Solutions says when a learner may ask for a question's worked solution.
type Solutions string

// The choices.
const (
	// Never is the default.
	Never Solutions = "never"
	// AfterAttempts is once the attempts at the task are used up.
	AfterAttempts Solutions = "afterAttempts"
	// AfterTry is after one wrong answer to the question.
	AfterTry Solutions = "afterTry"
)

// OrDefault returns the author's choice, or Never if they made none.
func (s Solutions) OrDefault() Solutions { return cmp.Or(s, Never) }

// LLMMarks says when a mark of the LLM stands without a mentor.
type LLMMarks string

// The choices.
const (
	// Earned marks stand once the model has agreed with the course's mentors on enough work.
	Earned LLMMarks = "earned"
	// Suggested marks never stand, so a mentor confirms each.
	Suggested LLMMarks = "suggested"
	// Trusted marks stand at once.
	Trusted LLMMarks = "trusted"
)

// OrDefault returns the author's choice, or Earned if they made none.
func (m LLMMarks) OrDefault() LLMMarks { return cmp.Or(m, Earned) }

// DefaultPolicy returns the policy of a course that sets none.
func DefaultPolicy() Policy {
	return Policy{
		PassMark:     0.7,
		MaxAttempts:  3,
		MaxRepeats:   3,
		FailureLimit: 3,
		HintLimit:    4,
		FreshAfter:   20 * calendar.Hour,
		IdleAfter:    48 * calendar.Hour,
		RecheckAfter: 24 * calendar.Hour,
		ReviewEvery:  7 * calendar.Day,
		LLMPatience:  calendar.Hour,
		QuietHours:   calendar.QuietHours{From: 21 * 60, To: 8 * 60},

		LLMCallsPerLearner: 100,
		LLMCallsPerCourse:  10_000,
	}
}
