package view

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/authorship"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Ticket is a row of the mentors' inbox.
type Ticket struct {
	ID          string              `json:"id"`
	LearnerID   string              `json:"learnerId"`
	LearnerName string              `json:"learnerName"`
	Group       *string             `json:"group"`
	Kind        record.TicketKind   `json:"kind"`
	Status      record.TicketStatus `json:"status"`
	Summary     string              `json:"summary"`
	CreatedAt   calendar.Time       `json:"createdAt"`
	ResolvedAt  *calendar.Time      `json:"resolvedAt"`
	// AgeSeconds is how long it has been open, or was.
	AgeSeconds   int                   `json:"ageSeconds"`
	Assignee     *string               `json:"assignee"`
	EvaluationID *string               `json:"evaluationId"`
	TaskID       *string               `json:"taskId"`
	Fault        string                `json:"fault,omitempty"`
	Context      *record.TicketContext `json:"context"`

	Revision   int               `json:"revision"`
	ResolvedBy string            `json:"resolvedBy,omitempty"`
	Resolution record.Resolution `json:"resolution,omitempty"`
	// These are the facts behind Summary, for a console that words it in another language. Signals are only in a TicketDetail.
	Reason  string   `json:"reason,omitempty"`
	Cause   string   `json:"cause,omitempty"`
	Signals []signal `json:"signals,omitempty"`
}

// TicketOf shows a ticket to staff.
func TicketOf(t cohort.Ticket, now calendar.Time) Ticket {
	age := calendar.Earliest(t.ResolvedAt, now).Since(t.CreatedAt)
	return Ticket{
		ID:           t.ID,
		LearnerID:    t.LearnerID,
		LearnerName:  t.LearnerName,
		Group:        orNull(t.Group),
		Kind:         t.Kind,
		Status:       t.Status,
		Summary:      authorship.InWords(t.Ticket).Summary,
		CreatedAt:    t.CreatedAt,
		ResolvedAt:   orNull(t.ResolvedAt),
		AgeSeconds:   int(max(0, age) / calendar.Second),
		Assignee:     orNull(t.Assignee),
		EvaluationID: orNull(t.EvaluationID),
		TaskID:       orNull(t.TaskID),
		Fault:        t.Fault,
		Context:      t.Context,
		Revision:     t.Revision,
		ResolvedBy:   t.ResolvedBy,
		Resolution:   t.Resolution,
		Reason:       t.Reason,
		Cause:        t.Cause,
	}
}

type signal struct {
	Share     float64 `json:"share,omitempty"`
	Source    string  `json:"source,omitempty"`
	LearnerID string  `json:"learnerId,omitempty"`
	Skill     string  `json:"skill,omitempty"`
}

func signalsOf(signals []record.Signal) []signal {
	views := make([]signal, len(signals))
	for i, each := range signals {
		switch overlap := each.Overlap; {
		case overlap == nil:
			views[i] = signal{Skill: each.Skill}
		case overlap.LearnerID == "":
			views[i] = signal{Share: overlap.Share, Source: "example"}
		case overlap.LearnerID == record.ErasedLearner:
			views[i] = signal{Share: overlap.Share, Source: "erased"}
		default:
			views[i] = signal{Share: overlap.Share, Source: "learner", LearnerID: overlap.LearnerID}
		}
	}
	return views
}

// TicketDetail is a ticket with all that a mentor needs in order to settle it.
type TicketDetail struct {
	Ticket   Ticket `json:"ticket"`
	Dialogue []turn `json:"dialogue"`
	// These are for an authorship ticket.
	Examples    []string     `json:"examples,omitempty"`
	Explanation *Explanation `json:"explanation,omitempty"`
}

type turn struct {
	record.Turn
	By string `json:"by,omitempty"`
}

// TicketDetail shows one of the learner's tickets, with its messages in full.
func (s Source) TicketDetail(t record.Ticket, messages []record.Message) TicketDetail {
	row := cohort.Ticket{Ticket: t, LearnerID: s.State.LearnerID, LearnerName: s.State.Profile.Name, Group: s.State.Group}
	view := TicketDetail{Ticket: TicketOf(row, s.Now), Dialogue: []turn{}}
	if t.Suspicion != nil {
		view.Ticket.Signals = signalsOf(t.Suspicion.Signals)
	}
	for _, m := range messages {
		answerer := "agent"
		if m.From != "" {
			answerer = "mentor"
		}
		if m.Question != "" {
			view.Dialogue = append(view.Dialogue, turn{Turn: record.Turn{From: "learner", Text: m.Question, At: m.At}})
		}
		if m.Text != "" {
			view.Dialogue = append(view.Dialogue, turn{Turn: record.Turn{From: answerer, Text: m.Text, At: m.At}, By: m.From})
		}
	}
	return view
}

// Explanation is what a learner said of a passage of their doubted work.
type Explanation struct {
	EvaluationID string        `json:"evaluationId"`
	Passage      string        `json:"passage"`
	Text         string        `json:"text"`
	At           calendar.Time `json:"at"`
}

// ExplanationOf shows an evaluation that answers a doubt, which has one open question.
func ExplanationOf(e *record.Evaluation) *Explanation {
	return &Explanation{EvaluationID: e.ID, Passage: e.Explains.Text, Text: gjson.ParseBytes(e.Marks[0].Answer).String(), At: e.At}
}
