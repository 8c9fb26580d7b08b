package answer

import (
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// markByAlternatives marks a typed answer by the first foreseen answer that it matches, if there is one.
func markByAlternatives(item course.Item, matches func(course.Alternative) bool) (result Result, foreseen bool) {
	for _, alternative := range item.Alternatives {
		if matches(alternative) {
			mistake := Mistake{Feedback: alternative.Feedback, Misconception: alternative.Misconception}
			return Result{Score: alternative.Score, Foreseen: []Mistake{mistake}}, true
		}
	}
	return Result{}, false
}

func checkAlternatives(r *validate.Report, path string, item course.Item) {
	path += ".alternatives"
	r.Count(path, "alternatives", len(item.Alternatives), 0, course.OptionsMax)
	for i, alternative := range item.Alternatives {
		path := document.Index(path, i)
		if validate.Blank(string(alternative.Answer)) {
			r.Add(path+".answer", fault.Required, "must not be empty")
		}
		if alternative.Score < 0 || alternative.Score > 1 {
			r.Add(path+".score", fault.OutOfRange, "must be from 0 to 1; write 50%% as 0.5")
		}
		checkTolerance(r, path, alternative.Tolerance)
		r.OnlyFor(path+".tolerance", alternative.Tolerance != "", item.Type == course.Number, "number questions")
		r.OptionalText(path+".feedback", alternative.Feedback)
	}
}
