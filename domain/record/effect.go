package record

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Effect is slow work that runs after the commit, at least once. Exactly one payload is set.
type Effect struct {
	// Key is stable across tries. A new effect with the same key replaces the old one.
	Key string `json:"key"`
	// Patience is how long passing faults are retried before the last try.
	Patience calendar.Duration `json:"patience,omitempty"`
	// PauseMax bounds the wait between tries, if it is set.
	PauseMax calendar.Duration `json:"pauseMax,omitempty"`
	// NotBefore holds the first try back, if it is set.
	NotBefore calendar.Time `json:"notBefore,omitempty"`
	// Subject comes back in the result.
	Subject Subject `json:"subject"`

	Grade       *Grade       `json:"grade,omitempty"`
	Comment     *Comment     `json:"comment,omitempty"`
	Inspect     *Inspect     `json:"inspect,omitempty"`
	Visit       *Visit       `json:"visit,omitempty"`
	Run         *Run         `json:"run,omitempty"`
	Personalise *Personalise `json:"personalise,omitempty"`
	Support     *Support     `json:"support,omitempty"`
	Tutor       *Tutor       `json:"tutor,omitempty"`
	Notice      *Notice      `json:"notice,omitempty"`
	Mail        *Mail        `json:"mail,omitempty"`
	Score       *Score       `json:"score,omitempty"`
	// Statements are for a learning record store.
	Statements []json.RawMessage `json:"statements,omitempty"`
}

// Stub returns the effect as a Result keeps it. It leaves out the bulky content that the journal holds already:
// the answer, the deliverables, the program, the dialogue, the statements, a webhook's body and a mail's text.
func (e Effect) Stub() Effect {
	if e.Statements != nil {
		e.Statements = []json.RawMessage{[]byte("{}")}
	}
	if e.Comment != nil {
		e.Comment = new(Comment)
	}
	if e.Inspect != nil {
		e.Inspect = new(Inspect)
	}
	if e.Run != nil {
		e.Run = e.Run.Stub()
	}
	if e.Tutor != nil {
		e.Tutor = new(*e.Tutor)
		e.Tutor.Draft = nil
		e.Tutor.Context = nil
	}
	if e.Notice != nil {
		e.Notice = &Notice{ID: e.Notice.ID, Type: e.Notice.Type}
	}
	if e.Mail != nil {
		e.Mail = &Mail{ID: e.Mail.ID}
	}
	return e
}

// Subject names the work that an effect is about, so that a late result can be told from a wanted one.
type Subject struct {
	EvaluationID string   `json:"evaluationId,omitempty"`
	MarkIDs      []string `json:"markIds,omitempty"`
	TaskID       string   `json:"taskId,omitempty"`
	Attempt      int      `json:"attempt,omitempty"`
}

// Result is what came of an effect: a Failure, or the part that answers its payload.
type Result struct {
	Effect  Effect   `json:"effect"`
	Failure *Failure `json:"failure,omitempty"`

	Judgements map[string]Judgement `json:"judgements,omitempty"`
	// Earned is set if the model that gave the Judgements had earned the mentors' trust.
	Earned bool `json:"earned,omitempty"`

	Comment    string       `json:"comment,omitempty"`
	Notes      []Note       `json:"notes,omitempty"` // They come with Comment.
	Proposal   *Proposal    `json:"proposal,omitempty"`
	Inspection *Inspection  `json:"inspection,omitempty"`
	Visit      *VisitResult `json:"sighting,omitempty"`
	Setting    *Setting     `json:"setting,omitempty"`
	Advice     *Advice      `json:"advice,omitempty"`
	Ran        *Ran         `json:"ran,omitempty"`
	// RefusedAddress comes with the Failure of a mail, if it was the address that the provider would not take.
	RefusedAddress string `json:"refusedAddress,omitempty"`
}

// Failure says why an effect gave nothing. Reason is safe to show a mentor.
type Failure struct {
	Reason  string        `json:"reason"`
	Outage  bool          `json:"outage,omitempty"`  // it may work later
	RetryAt calendar.Time `json:"retryAt,omitempty"` // but not before this
}

// Budget is how many LLM calls a day may cost.
type Budget struct {
	PerLearner int `json:"perLearner"`
	PerCourse  int `json:"perCourse"`
}

// BudgetOf returns the budget that a course's policy sets.
func BudgetOf(policy course.Policy) Budget {
	return Budget{PerLearner: policy.LLMCallsPerLearner, PerCourse: policy.LLMCallsPerCourse}
}

// AllowsCalls reports whether the LLM may be called at all.
func (b Budget) AllowsCalls() bool { return b.PerLearner > 0 && b.PerCourse > 0 }

// Personalise asks the LLM to set a task among the learner's interests.
type Personalise struct {
	Course    string        `json:"course,omitempty"`
	Guidance  string        `json:"guidance,omitempty"`
	Title     string        `json:"title"`
	Objective string        `json:"objective,omitempty"`
	Skills    []string      `json:"skills,omitempty"`
	Language  course.Locale `json:"language"`
	Interests []string      `json:"interests"`
	Budget    Budget        `json:"budget"`
}

// Setting is shown beside a task, and changes nothing in it.
type Setting struct {
	Scene   string `json:"scene"`
	Example string `json:"example,omitempty"`
}

// Notice is a webhook to send.
type Notice struct {
	ID   string `json:"id"`
	Type string `json:"type"`
	Body string `json:"body"`
	// Suspicion is that of the ticket in Body. It is kept apart, where an erasure can reach it.
	Suspicion *Suspicion `json:"suspicion,omitempty"`
}
