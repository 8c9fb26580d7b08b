package coursefile

import (
	"bytes"
	"reflect"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// stepsMax is far more than a learner will go through for one question.
const stepsMax = 30

// withVariables returns a copy of a step that has its question's variables, which decide whether its key is a formula.
func withVariables(step course.Step, q *course.Question) course.Item {
	step.Variables = q.Variables
	return step.Item()
}

func normaliseStep(d *document.Decoder, path string, step *course.Step, q *course.Question) {
	lower(&step.Type)
	if !step.Asks() && step.Answer != nil {
		d.Add(path+".type", fault.Required, "is required, since the step has an answer")
	}
	item := withVariables(*step, q)
	answer.ReadKey(d, path, item)
	step.Key = item.Key
	step.Answer = nil
}

// writtenStep returns a value that marshals to a step as an author writes it.
func writtenStep(step course.Step, q *course.Question) any {
	if step.Asks() {
		step.Answer = encode.JSON(answer.WrittenKey(withVariables(step, q)))
	}
	return struct {
		course.Step
		Key *course.Key `json:"key,omitempty"` // This hides what loading derives.
	}{Step: step}
}

func (v *validator) steps(path string, q *course.Question) {
	v.Count(path, "steps", len(q.Steps), 0, stepsMax)
	ids := validate.NewIDs("step")
	for i := range q.Steps {
		path, step := document.Index(path, i), &q.Steps[i]
		v.Declare(ids, path, step.ID)
		v.Text(path+".prompt", step.Prompt)
		if step.Asks() {
			v.askingStep(path, step, q)
		} else {
			v.readStep(path, step)
		}
	}
}

// readStep checks a step that is only read, which has nothing but its prompt.
func (v *validator) readStep(path string, step *course.Step) {
	content := reflect.ValueOf(step.Content)
	for name, field := range document.Fields(content.Type()) {
		given := !content.FieldByIndex(field.Index).IsZero()
		v.OnlyFor(document.Key(path, name), given, name == "prompt", "questions, and to steps that have a type")
	}
}

func (v *validator) askingStep(path string, step *course.Step, q *course.Question) {
	const wholeQuestions = "the question, and not to its steps"
	v.OnlyFor(path+".hints", len(step.Hints) > 0, false, wholeQuestions)
	v.OnlyFor(path+".variables", len(step.Variables) > 0, false, wholeQuestions)
	v.OnlyFor(path+".where", len(step.Where) > 0, false, wholeQuestions)
	if known := v.item(path, step.Item()); !known {
		return
	}
	traits := answer.TraitsOf(step.Type)
	if traits.NeedsGrader {
		v.Add(path+".type", fault.Inconsistent, "a step is marked at once, so it cannot be %s", step.Type)
	}
	keyIsFixed := !slices.Contains(traits.Keys, "variables")
	if q.IsTemplate() && keyIsFixed && bytes.Contains(encode.JSON(step.Key), []byte("{{")) {
		v.Add(path+".answer", fault.Inconsistent, "cannot hold a formula in a %s step; make it a number or a choice step", step.Type)
	}
}
