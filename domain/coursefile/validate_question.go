package coursefile

import (
	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

const questionIndicatorsMax = 10

// CheckQuestion returns what would be wrong with the question in a course that has its indicators and no misconceptions.
func CheckQuestion(q *course.Question) fault.Problems {
	v := &validator{indicators: validate.NewIDs("indicator"), misconceptions: validate.NewIDs("misconception")}
	for _, id := range q.Indicators {
		v.Declare(v.indicators, "indicators", id)
	}
	v.question("question", q)
	return v.Problems
}

func (v *validator) question(path string, q *course.Question) {
	v.Text(path+".prompt", q.Prompt)
	v.Texts(path+".hints", q.Hints)
	v.OptionalText(path+".solution", q.Solution)
	v.Count(path+".indicators", "indicators", len(q.Indicators), 1, questionIndicatorsMax)
	v.ReferAll(v.indicators, path+".indicators", q.Indicators)
	if q.Family != "" {
		v.ID(path+".family", q.Family)
	}
	v.steps(path+".steps", q)
	if known := v.item(path, q.Item(), q.IsTemplate()); !known {
		return
	}
	v.OnlyFor(path+".where", len(q.Where) > 0, q.IsTemplate(), "questions with variables")
	v.OnlyFor(path+".together", q.Together, q.IsTemplate(), "questions with variables")
	if q.IsTemplate() {
		v.templates.Check(&v.Report, path, q)
	}
}

// item checks what a question, a step and a part have in common, and returns false if there is no such type.
func (v *validator) item(path string, item course.Item, inTemplate bool) bool {
	v.OptionalText(path+".feedback", item.Feedback)
	v.OptionalText(path+".explanation", item.Explanation)
	known := answer.Check(&v.Report, path, item)
	if known {
		v.traps(path, item)
		v.parts(path, item, inTemplate)
	}
	return known
}

// traps checks the misconceptions that an item's wrong answers are tied to.
func (v *validator) traps(path string, item course.Item) {
	for i, option := range item.Options {
		v.trap(document.Index(path+".options", i), option.Misconception)
	}
	for i, alternative := range item.Alternatives {
		v.trap(document.Index(path+".alternatives", i), alternative.Misconception)
	}
	v.testTraps(path, item.Tests)
}

func (v *validator) testTraps(path string, tests []course.Test) {
	for i, test := range tests {
		v.trap(document.Index(path+".tests", i), test.Misconception)
	}
}

// trap checks the misconception, if any, that the option, alternative, test or criterion at path is tied to.
func (v *validator) trap(path, misconception string) {
	if misconception != "" {
		v.Refer(v.misconceptions, path+".misconception", misconception)
	}
}
