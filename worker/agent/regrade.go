package agent

import (
	"context"
	"slices"

	"stepwell/domain"
	"stepwell/domain/grading"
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

// MarkChange is a mark that a regrade moves. From is nil if the question had no mark yet,
// and PassedBefore or PassedAfter is nil while the work as a whole awaits one.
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
func (a *Agent) Regrade(ctx context.Context, course string, version int, r grading.Regrade, dryRun bool) (Regraded, error) {
	reruns, err := a.rerun(ctx, course, version, r)
	if err != nil {
		return Regraded{}, err
	}
	r.Reruns = reruns
	var regraded Regraded
	err = a.withEnrolled(ctx, course, func(l Learner) (err error) {
		if err := l.Shelf.Reach(version); err != nil {
			return err
		}
		regraded, err = previewRegrade(l, r)
		if err != nil || dryRun {
			return err
		}
		return a.applyRegrade(l, r, regraded)
	})
	return regraded, err
}

// applyRegrade commits what the preview found, a few evaluations to a step.
func (a *Agent) applyRegrade(l Learner, r grading.Regrade, preview Regraded) error {
	if len(preview.Changes) == 0 && preview.Open > 0 {
		return a.apply(l, domain.Input{Regrade: new(r.For(nil))})
	}
	var changed []string
	for _, change := range preview.Changes {
		changed = append(changed, change.EvaluationID)
	}
	left := len(changed)
	for ids := range slices.Chunk(changed, regradesPerStep) {
		r.Later = nil
		if isFirst := left == len(changed); isFirst {
			r.Later = changed[len(ids):]
		}
		left -= len(ids)
		r.More = left > 0
		if err := a.apply(l, domain.Input{Regrade: new(r.For(ids))}); err != nil {
			return err
		}
		reloaded, err := a.Store.Load(l.Course)
		if err != nil {
			return err
		}
		l.Enrolment = reloaded
	}
	return nil
}

// previewRegrade returns what a regrade would do, and writes nothing.
func previewRegrade(l Learner, r grading.Regrade) (Regraded, error) {
	preview := Regraded{Open: len(r.Affected(l.State.Progress.Attempts, l.Shelf.Newest))}
	ids, err := l.EvaluationsWith(r.QuestionID)
	if err != nil {
		return preview, err
	}
	// The record of an earlier take is kept as it was.
	for _, id := range slices.DeleteFunc(ids, l.State.Take.BeganAfter) {
		e, err := l.Evaluation(id)
		if err != nil {
			return preview, err
		}
		paper, err := l.State.PaperOf(l.Shelf, e)
		if err != nil {
			return preview, err
		}
		w := grading.Work{Paper: paper, Evaluation: e}
		remark := r.Remark(w, l.Shelf.Newest)
		switch {
		case remark.Spared:
			preview.Spared++
		case remark.Misfit != nil:
			misfit := Misfit{LearnerID: l.State.LearnerID, EvaluationID: id, Reason: remark.Misfit.Error()}
			preview.Unreadable = append(preview.Unreadable, misfit)
		case remark.Judgement != nil:
			preview.Changes = append(preview.Changes, previewMark(l, w, e.Mark(r.QuestionID), remark.Judgement))
		}
	}
	return preview, nil
}

// previewMark puts a new judgement into one mark of the work, which is the caller's own copy, and says what that changes.
func previewMark(l Learner, w grading.Work, mark *record.Mark, judgement *record.Judgement) MarkChange {
	change := MarkChange{
		LearnerID:    l.State.LearnerID,
		EvaluationID: w.ID,
		TaskID:       w.TaskID,
		To:           judgement.Score,
		PassedBefore: w.Verdict(),
	}
	if mark.Judgement != nil {
		change.From = &mark.Judgement.Score
	}
	mark.Judgement = judgement
	change.PassedAfter = w.Verdict()
	return change
}
