package coursefile

import (
	"maps"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// sourcesFor returns how many different things must give evidence of a skill, for a level in it to be in reach.
// Only unseen questions lead to levels 3 and 4, and learners use many up while they are still learning.
// docs/evidence.md has the simulation that gave those two figures.
func sourcesFor(level int) int {
	switch level {
	case 3:
		return 30
	case 4:
		return 40
	default:
		return course.PiecesPerRise
	}
}

// QuestionsLacking returns how many more questions a skill needs, for a level in it to be in reach.
func QuestionsLacking(c *course.Course, indicator string, level int) int {
	var questions []course.Metadata
	for _, q := range c.QuestionsOn(indicator) {
		if !c.InExam(q.ID) {
			questions = append(questions, *q)
		}
	}
	return max(0, sourcesFor(level)-countSources(questions, c.Tasks)[indicator])
}

func warnOfThinGoals(warnings *fault.Problems, r *reading) {
	sources := countSources(r.metadata, r.Tasks)
	outsideExams := countSources(withoutExams(r), r.Tasks)
	for i, goal := range r.Goals {
		for _, indicator := range slices.Sorted(maps.Keys(goal.Targets)) {
			path := document.Key(document.Index("goals", i)+".targets", indicator)
			level := goal.Targets[indicator]
			need := sourcesFor(level)
			switch {
			case sources[indicator] < need:
				warnings.Add(path, fault.OutOfReach,
					"level %d of %q needs at least %d questions or projects to be in reach, and has %d, so add %d more "+
						"(a family counts once, and so does a choice or multi template)",
					level, indicator, need, sources[indicator], need-outsideExams[indicator])
			case outsideExams[indicator] < need:
				warnings.Add(path, fault.OutOfReach,
					"level %d of %q needs at least %d questions or projects, and has %d outside exams; an exam's questions "+
						"never serve for practice, so add %d more",
					level, indicator, need, outsideExams[indicator], need-outsideExams[indicator])
			}
		}
	}
}

// countSources counts, for each indicator, the different things that can give it evidence.
func countSources(questions []course.Metadata, tasks []course.Task) map[string]int {
	type source struct{ indicator, sort, id string }
	pieces := map[source]int{}
	for _, q := range questions {
		if q.Uncounted {
			continue
		}
		// The key of a choice or multi template has the same id in every variant, so only typed variants differ.
		hasOwnKeys := q.Variants > 0 && !answer.TraitsOf(q.Type).Ticked
		for _, indicator := range q.Indicators {
			switch {
			case hasOwnKeys:
				pieces[source{indicator, "question", q.ID}] = q.Variants
			case q.Family != "":
				pieces[source{indicator, "family", q.Family}] = 1
			default:
				pieces[source{indicator, "question", q.ID}] = 1
			}
		}
	}
	for _, task := range tasks {
		for _, criterion := range task.Rubric {
			pieces[source{criterion.Indicator, "project", task.ID}] = 1
		}
	}
	counts := map[string]int{}
	for from, n := range pieces {
		counts[from.indicator] += n
	}
	return counts
}
