package cohort

import (
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Bests holds a learner's best graded score on each of the author's tasks, for the gradebook.
type Bests map[string]Best

// Best is a score, with the number of the input that handed its work in.
type Best struct {
	Score float64 `json:"score"`
	Seq   int     `json:"seq"`
}

// counts reports whether work has a score that the learner has earned.
func counts(e *record.Evaluation) bool {
	return !e.Pending() && !e.Void() && !course.IsMadeUp(e.TaskID)
}

// Note takes in work as it stands now. If the best has fallen, it asks for all the attempts at that task.
func (b Bests) Note(e *record.Evaluation, attempts func() ([]record.Evaluation, error)) error {
	best, has := b[e.TaskID]
	hasFallen := has && best.Seq == record.SeqOf(e.ID) && (!counts(e) || e.Score < best.Score)
	if !hasFallen {
		b.raise(e)
		return nil
	}
	all, err := attempts()
	if err != nil {
		return err
	}
	delete(b, e.TaskID)
	b.raise(e)
	for i := range all {
		b.raise(&all[i])
	}
	return nil
}

// raise lets the latest of equal scores stand for the task.
func (b Bests) raise(e *record.Evaluation) {
	if best, has := b[e.TaskID]; counts(e) && (!has || e.Score >= best.Score) {
		b[e.TaskID] = Best{Score: e.Score, Seq: record.SeqOf(e.ID)}
	}
}

// Scores returns the scores by task. It is never nil.
func (b Bests) Scores() map[string]float64 {
	scores := make(map[string]float64, len(b))
	for task, best := range b {
		scores[task] = best.Score
	}
	return scores
}
