package view

import (
	"encoding/json"

	"stepwell/domain/authorship"
	"stepwell/domain/calendar"
	"stepwell/domain/program"
	"stepwell/domain/record"
)

// Evaluation is the marks and the feedback of one attempt.
type Evaluation struct {
	ID            string            `json:"id"`
	EventID       string            `json:"eventId"`
	TaskID        string            `json:"taskId"`
	Title         string            `json:"title,omitempty"` // It is left out where no course is at hand: in a receipt and an export.
	Attempt       int               `json:"attempt"`
	CourseVersion int               `json:"courseVersion"`
	At            calendar.Time     `json:"at"`
	Late          bool              `json:"late"`
	Status        string            `json:"status"`
	WithMentor    bool              `json:"withMentor,omitempty"`
	Outcome       *record.Outcome   `json:"outcome"`
	Score         *float64          `json:"score"`
	Marks         []mark            `json:"marks"`
	Feedback      record.Feedback   `json:"feedback"`
	Appeal        string            `json:"appeal,omitempty"`
	Snapshots     []record.Snapshot `json:"snapshots,omitempty"`

	Take         int                 `json:"take"`
	Copied       bool                `json:"copied,omitempty"`
	AppealStatus record.AppealStatus `json:"appealStatus,omitempty"`
	AppealReply  *record.AppealReply `json:"appealReply,omitempty"`

	// These are for staff.
	Doubt    *doubt         `json:"authorship,omitempty"`
	Revision *int           `json:"revision,omitempty"`
	Ruling   *record.Ruling `json:"ruling,omitempty"`
}

type doubt struct {
	Reasons   []string          `json:"reasons"`
	Cleared   bool              `json:"cleared,omitempty"`
	Signals   []signal          `json:"signals"`
	Verdict   record.Resolution `json:"verdict,omitempty"`
	VerdictBy string            `json:"verdictBy,omitempty"`
}

type mark struct {
	ID         string                `json:"id"`
	Score      *float64              `json:"score"`
	Answer     json.RawMessage       `json:"answer,omitempty"`
	Confidence *float64              `json:"confidence,omitempty"`
	Quote      string                `json:"quote,omitempty"`
	Comment    string                `json:"comment,omitempty"`
	Notes      []record.Note         `json:"notes,omitempty"`
	Evaluator  *record.Evaluator     `json:"evaluator,omitempty"`
	Advice     *record.MarkAdvice    `json:"advice,omitempty"`
	Tests      []program.ShownResult `json:"tests,omitempty"`

	// These are for staff.
	MarkerComment string            `json:"markerComment,omitempty"`
	Held          record.Hold       `json:"held,omitempty"`
	Suggested     *record.Judgement `json:"suggested,omitempty"`
	Overruled     *record.Judgement `json:"overruled,omitempty"`
}

func evaluationOf(e *record.Evaluation, audience Audience) Evaluation {
	view := Evaluation{
		ID:            e.ID,
		EventID:       e.EventID,
		TaskID:        e.TaskID,
		Attempt:       e.Attempt,
		CourseVersion: e.CourseVersion,
		At:            e.At,
		Late:          e.Late,
		Status:        "graded",
		Outcome:       orNull(e.Outcome),
		Marks:         []mark{},
		Feedback:      e.Feedback,
		Appeal:        e.Appeal,
		Snapshots:     e.Snapshots,
		Take:          e.Retakes + 1,
		Copied:        e.Copied,
		AppealStatus:  e.AppealStatus(),
	}
	view.Feedback.Issues = orEmpty(e.Feedback.Issues)
	if e.Pending() {
		view.Status = "pending"
		view.WithMentor = e.MentorAsked
	}
	if e.Hearing != nil {
		view.AppealReply = e.Hearing.Reply
	}
	if audience == ForStaff {
		view.Doubt = doubtOf(e.Doubt)
		view.Revision = &e.Revision
		view.Ruling = e.Ruling
	}
	// Nothing was marked in a void attempt, so it has no score either.
	if e.Void() {
		return view
	}
	if !e.Pending() {
		view.Score = &e.Score
	}
	for i := range e.Marks {
		view.Marks = append(view.Marks, markOf(&e.Marks[i], audience))
	}
	return view
}

func doubtOf(d *record.Doubt) *doubt {
	if d == nil {
		return nil
	}
	return &doubt{
		Reasons:   authorship.Reasons(d.Signals),
		Cleared:   d.Cleared,
		Signals:   signalsOf(d.Signals),
		Verdict:   d.Verdict,
		VerdictBy: d.VerdictBy,
	}
}

func markOf(m *record.Mark, audience Audience) mark {
	view := mark{ID: m.ID, Answer: m.Answer, Confidence: m.Confidence, Advice: m.Advice}
	if judgement := m.Judgement; judgement != nil {
		view.Score = &judgement.Score
		view.Quote = judgement.Quote
		view.Comment = judgement.Comment
		view.Notes = judgement.Notes
		view.Evaluator = &judgement.By
	}
	if audience == ForStaff {
		view.MarkerComment = markerComment(m)
		view.Held = m.Held
		view.Suggested = m.Suggested
		view.Overruled = withoutRun(m.Overruled)
	}
	view.Tests = testsOf(m, audience)
	return view
}

// testsOf returns how a program did in its tests, whatever a mentor has made of that since.
func testsOf(m *record.Mark, audience Audience) []program.ShownResult {
	for _, judgement := range []*record.Judgement{m.Judgement, m.Overruled} {
		switch {
		case judgement == nil || judgement.Ran == nil:
		case audience == ForStaff:
			return program.ForStaff(judgement.Ran)
		default:
			return program.ForLearner(judgement.Ran)
		}
	}
	return nil
}

func withoutRun(judgement *record.Judgement) *record.Judgement {
	if judgement == nil {
		return nil
	}
	bare := *judgement
	bare.Ran = nil
	return &bare
}

// markerComment returns what the LLM said as it marked an answer, whatever has become of its mark.
func markerComment(m *record.Mark) string {
	for _, judgement := range []*record.Judgement{m.Judgement, m.Overruled, m.Suggested} {
		if judgement != nil && judgement.MarkerComment != "" {
			return judgement.MarkerComment
		}
	}
	return ""
}
