package coursefile

import (
	"slices"

	"stepwell/domain/course"
)

// deriveIndicators adds to each task those of its questions, rubric and remedies, so that no learner's event has to.
func (r *reading) deriveIndicators() {
	indicatorsOf, indicatorOf := map[string][]string{}, map[string]string{}
	for _, q := range r.metadata {
		indicatorsOf[q.ID] = q.Indicators
	}
	for _, m := range r.Misconceptions {
		indicatorOf[m.ID] = m.Indicator
	}
	for i := range r.Tasks {
		task := &r.Tasks[i]
		added := addedIndicators(task,
			func(question string) []string { return indicatorsOf[question] },
			func(misconception string) string { return indicatorOf[misconception] })
		task.Indicators = include(task.Indicators, added...)
	}
}

func addedIndicators(task *course.Task, ofQuestion func(string) []string, ofMisconception func(string) string) []string {
	var indicators []string
	for _, id := range task.Questions {
		indicators = include(indicators, ofQuestion(id)...)
	}
	for _, criterion := range task.Rubric {
		indicators = include(indicators, criterion.Indicator)
	}
	for _, id := range task.Remedies {
		indicators = include(indicators, ofMisconception(id))
	}
	return indicators
}

// trapsOf returns the misconceptions that an answer to a question can show.
func trapsOf(q *course.Question) []string {
	var traps []string
	for _, item := range q.Item().WithParts {
		for _, option := range item.Options {
			traps = include(traps, option.Misconception)
		}
		for _, alternative := range item.Alternatives {
			traps = include(traps, alternative.Misconception)
		}
		for _, test := range item.Tests {
			traps = include(traps, test.Misconception)
		}
	}
	return traps
}

func include(set []string, ids ...string) []string {
	for _, id := range ids {
		if id != "" && !slices.Contains(set, id) {
			set = append(set, id)
		}
	}
	return set
}
