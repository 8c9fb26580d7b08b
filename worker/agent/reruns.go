package agent

import (
	"context"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// rerun runs a learner's answers to a code question against its newest tests, and returns the results by evaluation.
// That takes time, so it comes before the regrade itself, which must not wait.
func (a *Agent) rerun(ctx context.Context, course string, version int, r grading.Regrade) (map[string]record.Ran, error) {
	var ids []string
	var runs []record.Run
	err := a.withEnrolled(ctx, course, func(l Learner) (err error) {
		if err := l.Shelf.Reach(version); err != nil {
			return err
		}
		ids, runs, err = l.reruns(r)
		return err
	})
	if err != nil || len(runs) == 0 {
		return nil, err
	}
	results, err := a.RunPrograms(ctx, runs)
	if err != nil {
		return nil, fault.New(fault.Unavailable, "sandbox_unavailable", "the programs were not run again, since %v", err)
	}
	byEvaluation := map[string]record.Ran{}
	for i, id := range ids {
		byEvaluation[id] = results[i]
	}
	return byEvaluation, nil
}

// reruns returns the evaluations whose answers a regrade must run, and the run for each.
func (l Learner) reruns(r grading.Regrade) (ids []string, runs []record.Run, err error) {
	newest := l.Shelf.Newest
	if !newest.HasQuestion(r.QuestionID) || !answer.TraitsOf(newest.Metadata(r.QuestionID).Type).NeedsRun {
		return nil, nil, nil
	}
	all, err := l.EvaluationsWith(r.QuestionID)
	if err != nil {
		return nil, nil, err
	}
	for _, id := range slices.DeleteFunc(all, l.State.Take.BeganAfter) {
		e, err := l.Evaluation(id)
		if err != nil {
			return nil, nil, err
		}
		paper, err := l.State.PaperOf(l.Shelf, e)
		if err != nil {
			return nil, nil, err
		}
		if run := r.Rerun(grading.Work{Paper: paper, Evaluation: e}, newest); run != nil {
			ids = append(ids, id)
			runs = append(runs, *run)
		}
	}
	return ids, runs, nil
}
