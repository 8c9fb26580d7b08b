package coursefile

import (
	"reflect"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

func normaliseStep(d *document.Decoder, path string, step *course.Step, q *course.Question) {
	if !step.Asks() && step.Answer != nil {
		d.Add(path+".type", fault.Required, "is required, since the step has an answer")
	}
	item := answer.Inheriting(step.Item(), q.Item())
	answer.ReadKey(d, path, item)
	step.Key = item.Key
	step.Answer = nil
}

func (v *validator) steps(path string, q *course.Question) {
	v.Count(path, "steps", len(q.Steps), 0, course.StepsMax)
	ids := validate.NewIDs("step")
	for i := range q.Steps {
		path, step := document.Index(path, i), &q.Steps[i]
		v.Declare(ids, path, step.ID)
		v.Text(path+".prompt", step.Prompt)
		if step.Asks() {
			v.subquestion(path, "step", step.Item(), q.IsTemplate())
		} else {
			v.stepWithoutAnswer(path, step)
		}
	}
}

// stepWithoutAnswer checks a step that is only read, which has nothing but its prompt.
func (v *validator) stepWithoutAnswer(path string, step *course.Step) {
	content := reflect.ValueOf(step.Content)
	for name, field := range document.Fields(content.Type()) {
		if given := !content.FieldByIndex(field.Index).IsZero(); given {
			v.OnlyFor(document.Key(path, name), given, name == "prompt", "questions, and to steps that have a type")
		}
	}
}
