package grading

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Score returns a fully judged evaluation's score, and whether it passes.
// A project passes only if every required criterion is met too.
func Score(e *record.Evaluation, task *course.Task, passMark float64) (score float64, passes bool) {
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

// Missed returns the indicators of the questions or criteria that fell short.
func Missed(e *record.Evaluation, task *course.Task, passMark float64) []string {
	var indicators []string
	for _, criterion := range task.Rubric {
		if e.Mark(criterion.ID).Judgement.Score < passMark {
			indicators = append(indicators, criterion.Indicator)
		}
	}
	for _, claim := range e.Claims {
		if claim.QuestionID != "" && e.Mark(claim.QuestionID).Judgement.Score < passMark {
			indicators = append(indicators, claim.Indicator)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(indicators)))
}

// SureEnough reports whether an LLM's judgement may stand without a mentor.
func SureEnough(j record.Judgement) bool {
	const confidenceMin = 0.6
	return j.By.Confidence >= confidenceMin
}

// Overrules reports whether a mentor's score disagrees with an earlier one, rather than trims it.
func Overrules(mentor, earlier, passMark float64) bool {
	const trimMax = 0.2
	return (mentor >= passMark) != (earlier >= passMark) || record.Round(max(mentor-earlier, earlier-mentor)) > trimMax
}
