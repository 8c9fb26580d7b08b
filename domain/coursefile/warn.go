package coursefile

import (
	"maps"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// warn names what will work badly in a valid course.
func warn(s *Source) fault.Problems {
	var warnings fault.Problems
	warnOfThinGoals(&warnings, s)
	warnOfMisconceptions(&warnings, s)
	for i := range s.Questions {
		warnOfQuestion(&warnings, document.Index("questions", i), &s.Questions[i], s.Language)
	}
	needed := s.Gates()
	for i, task := range s.Tasks {
		if len(task.Indicators) == 0 && !needed[task.ID] {
			warnings.Add(
				document.Index("tasks", i), fault.OutOfReach,
				"%q names no indicator, and no goal or task needs it, so it will never be assigned",
				task.ID,
			)
		}
	}
	return warnings
}

func warnOfThinGoals(warnings *fault.Problems, s *Source) {
	sources := independentSources(s)
	for i, goal := range s.Goals {
		for _, indicator := range slices.Sorted(maps.Keys(goal.Targets)) {
			level, need := goal.Targets[indicator], course.PiecesPerRise
			if level > 2 { // the first rise may stop at 2, and the next needs unseen questions
				need *= 2
			}
			if have := len(sources[indicator]); have < need {
				warnings.Add(document.Key(document.Index("goals", i)+".targets", indicator), fault.OutOfReach,
					"level %d of %q needs at least %d questions or projects to be in reach, and there are %d (a family counts once)",
					level, indicator, need, have)
			}
		}
	}
}

// independentSources lists, for each indicator, what can give it evidence at one sitting.
func independentSources(s *Source) map[string]map[[2]string]bool {
	sources := map[string]map[[2]string]bool{}
	add := func(indicator, sort, id string) {
		if sources[indicator] == nil {
			sources[indicator] = map[[2]string]bool{}
		}
		sources[indicator][[2]string{sort, id}] = true
	}
	for _, q := range s.Questions {
		for _, indicator := range q.Indicators {
			if q.Family != "" {
				add(indicator, "family", q.Family)
			} else {
				add(indicator, "question", q.ID)
			}
		}
	}
	for _, task := range s.Tasks {
		for _, criterion := range task.Rubric {
			add(criterion.Indicator, "project", task.ID)
		}
	}
	return sources
}

func warnOfMisconceptions(warnings *fault.Problems, s *Source) {
	remedied := map[string]bool{}
	for _, task := range s.Tasks {
		for _, id := range task.Remedies {
			remedied[id] = true
		}
	}
	for i, m := range s.Misconceptions {
		if !remedied[m.ID] {
			warnings.Add(document.Index("misconceptions", i), fault.NoRemedy, "no task remedies %q", m.ID)
		}
	}
}

func warnOfQuestion(warnings *fault.Problems, path string, q *course.Question, language course.Locale) {
	if q.Type == course.Multi && len(q.Key.Options) == len(q.Options) {
		warnings.Add(path+".answer", fault.Guessable, "every option is right, so ticking them all without reading earns full marks")
	}
	first := map[string]string{}
	for i, option := range q.Options {
		words := option.Text.In(language)
		if twin, ok := first[words]; ok {
			warnings.Add(document.Index(path+".options", i)+".text", fault.Duplicate, "reads the same as option %q", twin)
		}
		first[words] = option.ID
	}
}
