package event

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/validate"
)

// NoteRunesMax bounds a reflection, an appeal, a question and a mentor's words.
const NoteRunesMax = 5000

func checkNote(path, text string) error {
	var r validate.Report
	r.Words(path, text, NoteRunesMax)
	return r.Err()
}

// Quiz is the data of QUIZ_COMPLETED.
type Quiz struct {
	Answers []Answer `json:"answers" doc:"required"`
}

// Answer is a learner's reply to one question.
type Answer struct {
	QuestionID string          `json:"questionId" doc:"required"`
	Answer     json.RawMessage `json:"answer"`
	Confidence *float64        `json:"confidence"`
}

// Submission is the data of TASK_SUBMITTED. A lesson has no deliverables.
type Submission struct {
	Deliverables map[string]json.RawMessage `json:"deliverables"`
}

// Website is the data of WEBSITE_PUBLISHED.
type Website struct {
	URL string `json:"url" doc:"required"`
}

// HintRequest is the data of HINT_REQUESTED. With no question, it is about the whole task.
type HintRequest struct {
	QuestionID string `json:"questionId"`
	// EvaluationID asks about the question as it was in work that has been handed in.
	EvaluationID string `json:"evaluationId"`
}

func (h HintRequest) check() error {
	if h.EvaluationID != "" && h.QuestionID == "" {
		return fault.Field("data.questionId", fault.Required, "is required with an evaluationId")
	}
	return nil
}

// StepAnswer is the data of STEP_ANSWERED.
type StepAnswer struct {
	QuestionID string          `json:"questionId" doc:"required"`
	StepID     string          `json:"stepId" doc:"required"`
	Answer     json.RawMessage `json:"answer" doc:"required"`
	// EvaluationID is as in a HintRequest.
	EvaluationID string `json:"evaluationId"`
}

// SolutionRequest is the data of SOLUTION_REQUESTED.
type SolutionRequest struct {
	QuestionID string `json:"questionId" doc:"required"`
	// EvaluationID is as in a HintRequest.
	EvaluationID string `json:"evaluationId"`
}

// FeedbackView is the data of FEEDBACK_VIEWED.
type FeedbackView struct {
	EvaluationID string `json:"evaluationId" doc:"required"`
}

// Appeal is the data of APPEAL_REQUESTED.
type Appeal struct {
	EvaluationID string `json:"evaluationId" doc:"required"`
	Text         string `json:"text" doc:"required"`
}

func (a Appeal) check() error { return checkNote("data.text", a.Text) }

// Note is the data of REFLECTION_SUBMITTED, SUPPORT_ASKED and ANNOUNCED.
type Note struct {
	Text string `json:"text" doc:"required"`
}

func (n Note) check() error { return checkNote("data.text", n.Text) }

// SupportRating is the data of SUPPORT_RATED. SupportID is the id that the question was sent with.
type SupportRating struct {
	SupportID string `json:"supportId" doc:"required"`
	Helpful   bool   `json:"helpful" doc:"required"`
}

// ProfileUpdate is the data of PROFILE_UPDATED. What is nil stays as it is.
type ProfileUpdate struct {
	Name      *string        `json:"name,omitempty"`
	Email     *string        `json:"email,omitempty"`
	Locale    *course.Locale `json:"locale,omitempty"`
	TimeZone  *calendar.Zone `json:"timeZone,omitempty"`
	Interests *[]string      `json:"interests,omitempty"`
	Goals     *[]string      `json:"goals,omitempty"`
	Group     *string        `json:"group,omitempty"`
	StartsAt  *calendar.Time `json:"startsAt,omitempty"`
}

// MailChoice is the data of MAIL_CHOSEN.
type MailChoice struct {
	Wanted bool `json:"wanted" doc:"required"`
}

// Pause is the data of PAUSED. RESUMED takes it too, and makes nothing of it.
type Pause struct {
	Until calendar.Time `json:"until"`
}

// Claim is the data of TICKET_CLAIMED.
type Claim struct {
	TicketID string `json:"ticketId" doc:"required"`
	Release  bool   `json:"release"`
	TakeOver bool   `json:"takeOver"`
}

// Grade is the data of MENTOR_GRADED.
type Grade struct {
	EvaluationID    string `json:"evaluationId" doc:"required"`
	Marks           []Mark `json:"marks" doc:"required"`
	Comment         string `json:"comment"`
	ExpectedVersion *int   `json:"expectedVersion"`
	// SeenRevision is the evaluation's, as the mentor read it.
	SeenRevision *int `json:"seenRevision"`
}

// Mark is a mentor's judgement of one question or criterion.
type Mark struct {
	ID            string  `json:"id" doc:"required"`
	Score         float64 `json:"score" doc:"required"`
	Comment       string  `json:"comment"`
	Quote         string  `json:"quote"`
	Misconception string  `json:"misconception"`
	// Notes replace those of the mark. If it is nil, the mark keeps them.
	Notes *[]record.Note `json:"notes"`
}

// Observation is the data of MENTOR_OBSERVED.
type Observation struct {
	Indicator       string  `json:"indicator" doc:"required"`
	Score           float64 `json:"score" doc:"required"`
	Note            string  `json:"note" doc:"required"`
	ExpectedVersion *int    `json:"expectedVersion"`
}

// Reply is the data of MENTOR_REPLIED.
type Reply struct {
	// Text may be left out of a verdict, since the learner was never told of the doubt.
	Text     string `json:"text"`
	TicketID string `json:"ticketId"`
	Resolve  bool   `json:"resolve"`
	// Verdict resolves an authorship ticket.
	Verdict record.Resolution `json:"verdict"`
	// SeenRevision is the ticket's, as the mentor read it.
	SeenRevision *int `json:"seenRevision"`
}

func (r Reply) check() error {
	var report validate.Report
	if r.Verdict == "" || r.Text != "" {
		report.Words("data.text", r.Text, NoteRunesMax)
	}
	if r.Verdict != "" && r.Verdict != record.FoundOwn && r.Verdict != record.FoundCopied {
		report.Add("data.verdict", fault.Malformed, "must be own or copied, not %s", fault.Quote(string(r.Verdict)))
	}
	if r.SeenRevision != nil && r.TicketID == "" {
		report.Add("data.ticketId", fault.Required, "is required with a seenRevision")
	}
	return report.Err()
}

// Extension is the data of DEADLINE_EXTENDED.
type Extension struct {
	Due calendar.Due `json:"due" doc:"required"`
}

// Retake is the data of RETAKE_STARTED. With no StartsAt, it starts at once.
type Retake struct {
	StartsAt calendar.Time `json:"startsAt"`
	Group    *string       `json:"group"`
}
