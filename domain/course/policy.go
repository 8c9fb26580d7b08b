package course

import "stepwell/domain/calendar"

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

	// These bound the calls to the LLM in a UTC day. Zero keeps it out of the course.
	LLMCallsPerLearner int `json:"llmCallsPerLearner"`
	LLMCallsPerCourse  int `json:"llmCallsPerCourse"`
}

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
