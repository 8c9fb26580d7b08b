package coursefile

import (
	"maps"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// warn names what will work badly in a valid course. The warnings of single questions come last, in case the report fills up.
func (r *reading) warn() fault.Problems {
	var warnings fault.Problems
	warnOfThinGoals(&warnings, r)
	warnOfExams(&warnings, r)
	warnOfMisconceptions(&warnings, r)
	warnOfFormulas(&warnings, "", course.Texts(&r.Outline, nil))
	needed := r.Gates()
	for i, task := range r.Tasks {
		if len(task.Indicators) == 0 && !needed[task.ID] {
			warnings.Add(
				document.Index("tasks", i), fault.OutOfReach,
				"%q names no indicator, and no goal or task needs it, so it will never be assigned",
				task.ID,
			)
		}
	}
	for _, warning := range r.warnings {
		warnings.Append(warning)
	}
	return warnings
}

func warnOfQuestion(warnings *fault.Problems, path string, q *course.Question, language course.Locale) {
	warnOfFormulas(warnings, path, q.Markdown)
	for prefix, item := range q.Items {
		warnOfItem(warnings, path+"."+prefix, item, language)
	}
}

func warnOfThinGoals(warnings *fault.Problems, r *reading) {
	sources := countSources(r.metadata, r.Tasks)
	outsideExams := countSources(withoutExams(r), r.Tasks)
	for i, goal := range r.Goals {
		for _, indicator := range slices.Sorted(maps.Keys(goal.Targets)) {
			path := document.Key(document.Index("goals", i)+".targets", indicator)
			level, need := goal.Targets[indicator], course.PiecesPerRise
			if level > 2 { // the first rise may stop at 2, and the next needs unseen questions
				need *= 2
			}
			switch {
			case sources[indicator] < need:
				warnings.Add(path, fault.OutOfReach,
					"level %d of %q needs at least %d questions or projects to be in reach, and has %d, so a learner who has "+
						"done them all goes to a mentor (a family counts once, and so does a choice or multi template)",
					level, indicator, need, sources[indicator])
			case outsideExams[indicator] < need:
				warnings.Add(path, fault.OutOfReach,
					"level %d of %q needs at least %d questions or projects, and has %d outside exams; an exam's questions "+
						"never serve for practice, so a learner who passes it short of that level goes to a mentor",
					level, indicator, need, outsideExams[indicator])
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

func warnOfMisconceptions(warnings *fault.Problems, r *reading) {
	remedied := map[string]bool{}
	for _, task := range r.Tasks {
		for _, id := range task.Remedies {
			remedied[id] = true
		}
	}
	for i, m := range r.Misconceptions {
		if !remedied[m.ID] {
			warnings.Add(document.Index("misconceptions", i), fault.NoRemedy, "no task remedies %q", m.ID)
		}
	}
}

// warnOfItem takes what the paths of the item's keys start with.
func warnOfItem(warnings *fault.Problems, prefix string, item course.Item, language course.Locale) {
	if item.Type == course.Parts {
		warnOfGaps(warnings, prefix+"prompt", item)
	}
	if item.Type == course.Multi && len(item.Key.Options) == len(item.Options) {
		warnings.Add(prefix+"answer", fault.Guessable, "every option is right, so ticking them all without reading earns full marks")
	}
	first := map[string]string{}
	for i, option := range item.Options {
		words := answer.Appearance(option.Text.In(language))
		if twin, ok := first[words]; ok {
			warnings.Add(
				document.Index(prefix+"options", i)+".text",
				fault.Duplicate,
				"reads the same as option %q, so both earn the better score",
				twin,
			)
		}
		first[words] = option.ID
	}
}
