package coursefile

import (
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
	warnOfPaths(&warnings, r.Tasks)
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
