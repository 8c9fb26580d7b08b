package simulation

import (
	"slices"

	"stepwell/domain"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// journal keeps in memory what a learner's object would store. It is the step's Courses and History.
type journal struct {
	course *course.Course
	record.Batch
}

func (j *journal) add(out *domain.Output) {
	j.Evidence, j.Decisions = append(j.Evidence, out.Evidence...), append(j.Decisions, out.Decisions...)
	for _, e := range out.Evaluations {
		if stored := j.evaluation(e.ID); stored != nil {
			*stored = e
		} else {
			j.Evaluations = append(j.Evaluations, e)
		}
	}
}

func (j *journal) evaluation(id string) *record.Evaluation {
	for i := len(j.Evaluations) - 1; i >= 0; i-- {
		if j.Evaluations[i].ID == id {
			return &j.Evaluations[i]
		}
	}
	return nil
}

func (j *journal) Version(int) (*course.Course, error) { return j.course, nil }

// history is apart from journal only because Evidence names both a field and a method.
type history struct{ *journal }

func (h history) Evaluation(id string) (*record.Evaluation, error) { return h.evaluation(id), nil }

func (h history) Evidence(indicator string) ([]record.Evidence, error) {
	pieces := make([]record.Evidence, 0, 16)
	for i := range h.Batch.Evidence {
		if p := &h.Batch.Evidence[i]; indicator == "" || p.Indicator == indicator {
			pieces = append(pieces, *p)
		}
	}
	return pieces, nil
}

func (h history) Since(seq int) (record.Batch, error) {
	return record.Batch{
		Decisions:   after(seq, h.Decisions, func(d record.Decision) string { return d.ID }),
		Evaluations: after(seq, h.Evaluations, func(e record.Evaluation) string { return e.ID }),
	}, nil
}

func after[T any](seq int, records []T, id func(T) string) []T {
	start, _ := slices.BinarySearchFunc(records, seq+1, func(r T, seq int) int { return record.SeqOf(id(r)) - seq })
	return slices.Clip(records[start:])
}

// Dialogue is empty, since simulated learners ask no questions.
func (history) Dialogue(int) ([]record.Message, error) { return nil, nil }
