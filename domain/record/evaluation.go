package record

import (
	"encoding/json"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Outcome is the verdict on an attempt. It is empty while a mark is awaited.
type Outcome string

// The outcomes.
const (
	Pass      Outcome = "PASS"
	Revise    Outcome = "REVISE"
	Remediate Outcome = "REMEDIATE"
)

// Evaluation is a submitted quiz or project with its marks, as it stands now.
type Evaluation struct {
	ID            string        `json:"id"`
	EventID       string        `json:"eventId"`
	TaskID        string        `json:"taskId"`
	Attempt       int           `json:"attempt"`
	CourseVersion int           `json:"courseVersion"`
	At            calendar.Time `json:"at"`
	Locale        course.Locale `json:"locale"` // kept so that a regrade reads numbers the same way
	Late          bool          `json:"late,omitempty"`
	Assigned      bool          `json:"assigned,omitempty"` // it was the current task, not the learner's own pick
	Expected      float64       `json:"expected,omitempty"` // the score that was predicted
	Previous      string        `json:"previous,omitempty"` // the evaluation that this one revises
	Retakes       int           `json:"retakes,omitempty"`  // how often the learner had begun the course again

	Marks    []Mark   `json:"marks"`
	Claims   []Claim  `json:"claims,omitempty"`
	Outcome  Outcome  `json:"outcome,omitempty"`
	Score    float64  `json:"score"`
	Feedback Feedback `json:"feedback,omitzero"`
	Appeal   string   `json:"appeal,omitempty"` // the learner's words
	// MentorAsked is set once the marking has been passed to a mentor.
	MentorAsked bool `json:"mentorAsked,omitempty"`

	Hearing *Hearing `json:"hearing,omitempty"`
	// Ruling is a mentor's last, unless the learner has appealed since. Revision counts the rulings and the appeals.
	Ruling   *Ruling `json:"ruling,omitempty"`
	Revision int     `json:"revision,omitempty"`

	Snapshots []Snapshot  `json:"snapshots,omitempty"`
	Faults    []LinkFault `json:"faults,omitempty"`  // if any, nothing was marked and no attempt was used
	Passage   string      `json:"passage,omitempty"` // what to ask about, should a Doubt arise
	Doubt     *Doubt      `json:"doubt,omitempty"`
	Explains  *Excerpt    `json:"explains,omitempty"` // set if this answers a Doubt
	// Copied is set while a mentor's verdict stands that the work is not the learner's own. It then scores 0, whatever its marks.
	Copied bool `json:"copied,omitempty"`
}

// Pending reports whether the outcome is still awaited.
func (e *Evaluation) Pending() bool { return e.Outcome == "" }

// Void reports whether a link that did not open kept the work from being judged.
func (e *Evaluation) Void() bool { return len(e.Faults) > 0 }

// Mark returns the mark of a question or criterion, or nil.
func (e *Evaluation) Mark(id string) *Mark {
	if i := slices.IndexFunc(e.Marks, func(m Mark) bool { return m.ID == id }); i >= 0 {
		return &e.Marks[i]
	}
	return nil
}

// Unmarked returns the ids of the marks that are awaited.
func (e *Evaluation) Unmarked() []string {
	var ids []string
	for _, m := range e.Marks {
		if m.Judgement == nil {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Mark is the answer to one question, or one criterion of a rubric.
type Mark struct {
	ID         string          `json:"id"`
	Answer     json.RawMessage `json:"answer,omitempty"` // as it was sent
	Values     course.Values   `json:"values,omitempty"` // of a template's variables
	Confidence *float64        `json:"confidence,omitempty"`
	Skipped    bool            `json:"skipped,omitempty"`
	// KeyVersion is the version of the course whose key a regrade marked the answer by.
	KeyVersion int        `json:"keyVersion,omitempty"`
	Judgement  *Judgement `json:"judgement,omitempty"`
	Suggested  *Judgement `json:"suggested,omitempty"` // by the LLM
	Held       Hold       `json:"held,omitempty"`      // why Suggested did not stand
	Overruled  *Judgement `json:"overruled,omitempty"` // what stood before a mentor changed it
	// Advice is set if the mark falls short, unless it was given in format 1.
	Advice *MarkAdvice `json:"advice,omitempty"`
}

// Hold says why a mark of the LLM waits for a mentor.
type Hold string

// The holds.
const (
	HeldAddressed Hold = "addresses_marker" // the work speaks to whoever marks it
	HeldUnsure    Hold = "unsure"           // the model asked for a teacher's look
	HeldByPolicy  Hold = "policy"           // the course has a mentor confirm every mark
	HeldUnproven  Hold = "unproven"         // the model has not earned trust, or has lost it
	HeldSpotCheck Hold = "spot_check"       // the model is trusted, and this work was drawn to check on it
)

// Judgement is a score and what it rests on.
type Judgement struct {
	Score   float64   `json:"score"`
	By      Evaluator `json:"by"`
	Quote   string    `json:"quote,omitempty"`
	Comment string    `json:"comment,omitempty"`
	Found   int       `json:"found,omitempty"` // the elements or words that a check counted
	Signs   []string  `json:"signs,omitempty"` // of misconceptions
	Notes   []Note    `json:"notes,omitempty"`
	// MarkerComment is by an LLM that saw the reference, so it is for staff alone.
	MarkerComment string `json:"markerComment,omitempty"`
	// Ran is set if tests gave the score. It holds the hidden ones, so no view shows it as it is.
	Ran *Ran `json:"ran,omitempty"`
}

// Note is a remark in plain text that is pinned to a passage of the work.
type Note struct {
	Quote string `json:"quote" doc:"required"`
	Text  string `json:"text" doc:"required"`
}

// Claim is a piece of evidence to be. Its standing is fixed when the work is submitted, and
// holds however late or often the work is marked.
type Claim struct {
	Indicator   string `json:"indicator"`
	QuestionID  string `json:"questionId,omitempty"` // empty for a project
	Independent bool   `json:"independent,omitempty"`
	Novel       bool   `json:"novel,omitempty"`
	Source      string `json:"source,omitempty"`
	Helped      bool   `json:"helped,omitempty"`
	Tutored     bool   `json:"tutored,omitempty"`    // the tutor has spoken of the project
	EvidenceID  string `json:"evidenceId,omitempty"` // the newest piece made from it
}
