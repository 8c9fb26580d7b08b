package domaintest

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

func (l *Learner) record(batch record.Batch) {
	all := &l.Records
	all.Evidence = append(all.Evidence, batch.Evidence...)
	all.Decisions = append(all.Decisions, batch.Decisions...)
	all.Messages = append(all.Messages, batch.Messages...)
	all.Tickets = append(all.Tickets, batch.Tickets...)
	all.Reviews = append(all.Reviews, batch.Reviews...)
	all.Facts = append(all.Facts, batch.Facts...)
	for _, evaluation := range batch.Evaluations {
		if i := l.evaluationIndex(evaluation.ID); i >= 0 {
			all.Evaluations[i] = asStored(evaluation)
		} else {
			all.Evaluations = append(all.Evaluations, asStored(evaluation))
		}
	}
}

func (l *Learner) evaluationIndex(id string) int {
	return slices.IndexFunc(l.Records.Evaluations, func(e record.Evaluation) bool { return e.ID == id })
}

// Evaluation implements domain.History.
func (l *Learner) Evaluation(id string) (*record.Evaluation, error) {
	i := l.evaluationIndex(id)
	if i < 0 {
		return nil, nil
	}
	return new(asStored(l.Records.Evaluations[i])), nil
}

// Ticket implements domain.History.
func (l *Learner) Ticket(id string) (*record.Ticket, error) {
	for _, t := range slices.Backward(l.Records.Tickets) {
		if t.ID == id {
			t.Context = nil
			return &t, nil
		}
	}
	return nil, nil
}

// Submissions implements domain.History.
func (l *Learner) Submissions(only mastery.Selection, take func([]record.Evidence)) error {
	for _, submission := range mastery.Submissions(filter(l.Records.Evidence, only.Holds)) {
		take(submission)
	}
	return nil
}

// Since implements domain.History.
func (l *Learner) Since(seq int) (record.Batch, error) {
	decisions := filter(l.Records.Decisions, func(d record.Decision) bool {
		return d.Kind == record.ModelDecision && record.SeqOf(d.ID) > seq
	})
	evaluations := filter(l.Records.Evaluations, func(e record.Evaluation) bool { return record.SeqOf(e.ID) > seq })
	return record.Batch{Decisions: decisions, Evaluations: evaluations}, nil
}

// Dialogue implements domain.History.
func (l *Learner) Dialogue(limit int) ([]record.Message, error) {
	said := filter(l.Records.Messages, func(m record.Message) bool {
		return m.Kind == record.SupportMessage || m.Kind == record.MentorMessage
	})
	return said[max(0, len(said)-limit):], nil
}

// Exchanges implements domain.History.
func (l *Learner) Exchanges(taskID, questionID string, limit int) ([]record.Message, error) {
	said := filter(l.Records.Messages, func(m record.Message) bool {
		return m.Source != "" && m.TaskID == taskID && m.QuestionID == questionID
	})
	return said[max(0, len(said)-limit):], nil
}

// Draft implements domain.History.
func (l *Learner) Draft(taskID string, isCurrent bool, since calendar.Time) (json.RawMessage, error) {
	for _, in := range slices.Backward(l.Journal) {
		e := in.Event
		// A story's inputs may share an instant, which the state's own clock tells apart by a millisecond each.
		if e == nil || e.Type != event.WorkSaved || in.At.Add(calendar.Second) < since {
			continue
		}
		if draft := gjson.GetBytes(e.Data, "draft"); draft.Exists() && (e.TaskID == taskID || e.TaskID == "" && isCurrent) {
			return json.RawMessage(draft.Raw), nil
		}
	}
	return nil, nil
}

// Snapshot implements domain.History. It gives a deliverable as it was sent, so that of a link is the link.
func (l *Learner) Snapshot(evaluationID, deliverable string) (string, error) {
	submission := l.Journal[record.SeqOf(evaluationID)-1].Event
	return gjson.GetBytes(submission.Data, "deliverables").Map()[deliverable].Str, nil
}

// Attempts implements domain.History.
func (l *Learner) Attempts(taskID string) ([]record.Evaluation, error) {
	return filter(l.Records.Evaluations, func(e record.Evaluation) bool { return e.TaskID == taskID }), nil
}
