package domain

import (
	"encoding/json"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// History is a read-only view of what earlier inputs recorded.
type History interface {
	// Evaluation returns nil if there is none with this id.
	Evaluation(id string) (*record.Evaluation, error)
	// Ticket returns a ticket as it stands now and without its context, or nil if there is none with this id.
	Ticket(id string) (*record.Ticket, error)
	// Attempts returns the evaluations of a task, in order. Like Since, it may keep to the latest and leave parts out.
	Attempts(taskID string) ([]record.Evaluation, error)
	// Submissions is a mastery.Ledger.
	Submissions(only mastery.Selection, take func(submission []record.Evidence)) error
	// Since returns the model's decisions and the evaluations of the inputs after seq, in order.
	// It may keep to the latest of very many, and leave out marks, claims, feedback and the ids of evidence.
	Since(seq int) (record.Batch, error)
	// Dialogue returns the last support and mentor messages, in order.
	Dialogue(limit int) ([]record.Message, error)
	// Exchanges returns the tutor's last messages on a question of a task, or on the task itself for "", in order.
	Exchanges(taskID, questionID string, limit int) ([]record.Message, error)
	// Draft returns the draft that was last saved for a task since a time, or nil. A save that names no task is for the current one.
	Draft(taskID string, isCurrent bool, since calendar.Time) (json.RawMessage, error)
	// Snapshot returns a deliverable as it was judged, or "" if it is not kept.
	Snapshot(evaluationID, deliverable string) (string, error)
}

// work opens one of the learner's evaluations.
func (s *step) work(evaluationID string) (grading.Work, error) {
	e, err := s.history.Evaluation(evaluationID)
	if err != nil {
		return grading.Work{}, err
	}
	if e == nil {
		return grading.Work{}, fault.Field("data.evaluationId", fault.UnknownID,
			"this learner has no evaluation %s", fault.Quote(evaluationID))
	}
	if s.Take.BeganAfter(e.ID) {
		return grading.Work{}, errEarlierTake
	}
	paper, err := s.PaperOf(s.courses, e)
	return grading.Work{Paper: paper, Evaluation: e}, err
}

// ticket finds one of the learner's tickets, open or not, since a mentor's inbox runs some seconds behind.
func (s *step) ticket(id string) (record.Ticket, error) {
	if open := s.Tickets.Find(id); open != nil {
		return *open, nil
	}
	closed, err := s.history.Ticket(id)
	if err != nil {
		return record.Ticket{}, err
	}
	if closed == nil {
		return record.Ticket{}, fault.Field("data.ticketId", fault.UnknownID, "this learner has no ticket %s", fault.Quote(id))
	}
	return *closed, nil
}

// revised returns the evaluation that some work revises, or nil.
func (s *step) revised(w grading.Work) (*record.Evaluation, error) {
	if w.Previous == "" {
		return nil, nil
	}
	return s.history.Evaluation(w.Previous)
}

// attempts returns the evaluations of some work's task as they stand now, that work's included.
func (s *step) attempts(w grading.Work) ([]record.Evaluation, error) {
	if _, read := s.attemptsRead[w.TaskID]; !read {
		stored, err := s.history.Attempts(w.TaskID)
		if err != nil {
			return nil, err
		}
		s.attemptsRead = record.Writable(s.attemptsRead)
		s.attemptsRead[w.TaskID] = stored
	}
	attempts := s.attemptsRead[w.TaskID]
	for _, changed := range append(slices.Clone(s.out.Evaluations), *w.Evaluation) {
		if i := slices.IndexFunc(attempts, func(e record.Evaluation) bool { return e.ID == changed.ID }); i >= 0 {
			attempts[i] = changed
		}
	}
	return attempts, nil
}

// ledger holds this step's evidence too.
func (s *step) ledger() mastery.Ledger {
	return mastery.Ledger(s.history.Submissions).With(s.out.Evidence)
}
