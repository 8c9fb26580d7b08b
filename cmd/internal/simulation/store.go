package simulation

import (
	"encoding/json"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// memoryStore keeps in memory what a learner's object would store. The step reads its courses and its history from it.
type memoryStore struct {
	course      *course.Course
	evidence    []record.Evidence
	decisions   []record.Decision
	evaluations []record.Evaluation
}

func (s *memoryStore) add(out *domain.Output) {
	s.evidence = append(s.evidence, out.Evidence...)
	s.decisions = append(s.decisions, out.Decisions...)
	for _, e := range out.Evaluations {
		if stored := s.findEvaluation(e.ID); stored != nil {
			*stored = e
		} else {
			s.evaluations = append(s.evaluations, e)
		}
	}
}

// findEvaluation searches from the end, since it is nearly always the latest that is wanted.
func (s *memoryStore) findEvaluation(id string) *record.Evaluation {
	for i := range slices.Backward(s.evaluations) {
		if s.evaluations[i].ID == id {
			return &s.evaluations[i]
		}
	}
	return nil
}

func (s *memoryStore) latestEvaluation() *record.Evaluation {
	return &s.evaluations[len(s.evaluations)-1]
}

// Version returns the course, which has only one version in a simulation.
func (s *memoryStore) Version(int) (*course.Course, error) { return s.course, nil }

// Evaluation returns nil if there is none with that id.
func (s *memoryStore) Evaluation(id string) (*record.Evaluation, error) {
	return s.findEvaluation(id), nil
}

// Attempts returns the evaluations of a task.
func (s *memoryStore) Attempts(taskID string) ([]record.Evaluation, error) {
	return slices.DeleteFunc(slices.Clone(s.evaluations), func(e record.Evaluation) bool { return e.TaskID != taskID }), nil
}

// Submissions reads the evidence as a mastery.Ledger does.
func (s *memoryStore) Submissions(only mastery.Selection, take func([]record.Evidence)) error {
	var selected []record.Evidence
	for _, p := range s.evidence {
		if only.Holds(p) {
			selected = append(selected, p)
		}
	}
	for _, submission := range mastery.Submissions(selected) {
		take(submission)
	}
	return nil
}

// Since returns the decisions and evaluations of the steps after seq.
func (s *memoryStore) Since(seq int) (record.Batch, error) {
	return record.Batch{
		Decisions:   after(seq, s.decisions, func(d record.Decision) string { return d.ID }),
		Evaluations: after(seq, s.evaluations, func(e record.Evaluation) string { return e.ID }),
	}, nil
}

func after[T any](seq int, records []T, id func(T) string) []T {
	start, _ := slices.BinarySearchFunc(records, seq+1, func(r T, seq int) int { return record.SeqOf(id(r)) - seq })
	return slices.Clip(records[start:])
}

// Dialogue is empty, since simulated learners ask no questions.
func (*memoryStore) Dialogue(int) ([]record.Message, error) { return nil, nil }

// Exchanges is empty, since simulated learners do not talk to the tutor.
func (*memoryStore) Exchanges(string, string, int) ([]record.Message, error) { return nil, nil }

// Draft is empty, since simulated learners save no drafts.
func (*memoryStore) Draft(string, bool, calendar.Time) (json.RawMessage, error) { return nil, nil }

// Snapshot is empty, since simulated projects have no text.
func (*memoryStore) Snapshot(string, string) (string, error) { return "", nil }

// Ticket is empty, since simulated mentors name no ticket that is closed.
func (*memoryStore) Ticket(string) (*record.Ticket, error) { return nil, nil }
