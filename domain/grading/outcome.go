package grading

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/misconception"
	"stepwell/domain/record"
)

// Score returns a fully judged evaluation's score, and whether it is good enough.
// A project is so only if every required criterion is met too.
func Score(e *record.Evaluation, task *course.Task, passMark float64) (score float64, goodEnough bool) {
	if task.Type == course.Project {
		score = weightedScore(e, task.Rubric)
		unmet := func(c course.Criterion) bool { return c.Required && e.Mark(c.ID).Judgement.Score < passMark }
		return score, score >= passMark && !slices.ContainsFunc(task.Rubric, unmet)
	}
	for _, mark := range e.Marks {
		score += mark.Judgement.Score
	}
	score = record.Round(score / float64(len(e.Marks)))
	return score, score >= passMark
}

func weightedScore(e *record.Evaluation, rubric []course.Criterion) float64 {
	var earned, total float64
	for _, criterion := range rubric {
		earned += criterion.Share() * e.Mark(criterion.ID).Judgement.Score
		total += criterion.Share()
	}
	return record.Round(earned / total)
}

// Passes reports whether complete work passes. The diagnostic cannot be failed, and copied work cannot pass.
func (w Work) Passes() bool {
	_, goodEnough := Score(w.Evaluation, w.Task, w.Course.Policy.PassMark)
	return goodEnough && !w.Copied || w.IsDiagnostic()
}

// Verdict reports whether the work passes as it is marked now. It is nil while a mark is awaited.
func (w Work) Verdict() *bool {
	if !w.Complete() {
		return nil
	}
	return new(w.Passes())
}

// Missed returns the indicators of the questions or criteria that fell short in complete work, sorted.
func (w Work) Missed() []string {
	fellShort := func(markID string) bool { return w.Mark(markID).Judgement.Score < w.Course.Policy.PassMark }
	var indicators []string
	for _, criterion := range w.Task.Rubric {
		if fellShort(criterion.ID) {
			indicators = append(indicators, criterion.Indicator)
		}
	}
	for _, claim := range w.Claims {
		if claim.QuestionID != "" && fellShort(claim.QuestionID) {
			indicators = append(indicators, claim.Indicator)
		}
	}
	return sortedSet(indicators)
}

// Standing is what decides, besides the marks, whether a learner who fell short should simply try again.
type Standing struct {
	AttemptsUsed   int
	Model          *mastery.Model
	Misconceptions misconception.Cases
}

// Conclude gives complete work its score and its outcome.
func (w Work) Conclude(standing Standing) {
	w.Score, _ = Score(w.Evaluation, w.Task, w.Course.Policy.PassMark)
	switch {
	case w.Copied:
		w.Score = 0
		w.Outcome = record.Revise
	case w.Passes():
		w.Outcome = record.Pass
	case w.needsTeaching(standing):
		w.Outcome = record.Remediate
	default:
		w.Outcome = record.Revise
	}
}

// needsTeaching reports whether another try would go no better until the learner has been taught.
func (w Work) needsTeaching(standing Standing) bool {
	missed := w.Missed()
	explainsAMiss := func(id string) bool { return slices.Contains(missed, misconception.IndicatorOf(w.Course, id)) }
	return standing.AttemptsUsed >= w.Course.Policy.MaxAttempts ||
		slices.ContainsFunc(standing.Misconceptions.Active(), explainsAMiss) ||
		standing.Model.WeakPrerequisite(w.Course, missed) != nil
}

func sortedSet(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }

// Shows reports whether a complete project is good on an indicator.
func (w Work) Shows(indicator string) bool {
	return weightedScore(w.Evaluation, w.criteriaOn(indicator)) >= w.Course.Policy.PassMark
}

func (w Work) criteriaOn(indicator string) []course.Criterion {
	return slices.DeleteFunc(slices.Clone(w.Task.Rubric), func(c course.Criterion) bool { return c.Indicator != indicator })
}
