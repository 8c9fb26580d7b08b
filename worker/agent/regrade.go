package agent

import (
	"context"
	"slices"

	"stepwell/domain"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// regradesPerStep keeps the feedback of one step within a row.
const regradesPerStep = 50

// Regraded is what a regrade does, or would do, to some learners' marks.
type Regraded struct {
	Changes    []MarkChange `json:"items"`
	Spared     int          `json:"spared"`
	Open       int          `json:"openAttempts"`
	Unreadable []Misfit     `json:"unreadable"`
}

// MarkChange is a mark that a regrade moves. What is nil was, or is, still awaited.
type MarkChange struct {
	LearnerID    string   `json:"learnerId"`
	EvaluationID string   `json:"evaluationId"`
	TaskID       string   `json:"taskId"`
	From         *float64 `json:"from"`
	To           float64  `json:"to"`
	PassedBefore *bool    `json:"passedBefore"`
	PassedAfter  *bool    `json:"passedAfter"`
}

// Misfit is an answer that the question no longer takes.
type Misfit struct {
	LearnerID    string `json:"learnerId"`
	EvaluationID string `json:"evaluationId"`
	Reason       string `json:"reason"`
}

// Regrade marks a learner's answers again by this version of the course, or a later one.
// It writes nothing unless a mark or an open attempt changes.
func (a *Agent) Regrade(ctx context.Context, course string, version int, r domain.Regrade, dryRun bool) (done Regraded, err error) {
	err = a.withEnrolled(ctx, course, func(l Learner) (err error) {
		if err := l.Shelf.Reach(version); err != nil {
			return err
		}
		if done, err = foresee(l, r); err != nil || dryRun {
			return err
		}
		var changed []string
		for _, change := range done.Changes {
			changed = append(changed, change.EvaluationID)
		}
		if len(changed) == 0 && done.Open > 0 {
			return a.apply(l, domain.Input{Regrade: &r})
		}
		for r.Evaluations = range slices.Chunk(changed, regradesPerStep) {
			if err := a.apply(l, domain.Input{Regrade: &r}); err != nil {
				return err
			}
			if l.Enrolment, err = a.Store.Load(course); err != nil {
				return err
			}
		}
		return nil
	})
	return done, err
}

func foresee(l Learner, r domain.Regrade) (Regraded, error) {
	all := Regraded{Open: len(r.OpenAttempts(l.Shelf.Newest, l.State))}
	ids, err := l.EvaluationsWith(r.QuestionID)
	if err != nil {
		return all, err
	}
	for _, id := range ids {
		e, err := l.Evaluation(id)
		if err != nil {
			return all, err
		}
		switch remark := r.Remark(l.Shelf.Newest, e); {
		case remark.Spared:
			all.Spared++
		case remark.Misfit != nil:
			all.Unreadable = append(all.Unreadable, Misfit{l.State.LearnerID, id, fault.As(remark.Misfit).Problems[0].Message})
		case remark.Judgement != nil:
			change, err := changeOf(l, e, e.Mark(r.QuestionID), remark.Judgement)
			if err != nil {
				return all, err
			}
			all.Changes = append(all.Changes, change)
		}
	}
	return all, nil
}

func changeOf(l Learner, e *record.Evaluation, mark *record.Mark, to *record.Judgement) (MarkChange, error) {
	paper, err := l.State.PaperOf(l.Shelf, e)
	if err != nil {
		return MarkChange{}, err
	}
	change := MarkChange{LearnerID: l.State.LearnerID, EvaluationID: e.ID, TaskID: e.TaskID, To: to.Score, PassedBefore: paper.Passes(e)}
	if mark.Judgement != nil {
		change.From = &mark.Judgement.Score
	}
	mark.Judgement = to
	change.PassedAfter = paper.Passes(e)
	return change, nil
}
