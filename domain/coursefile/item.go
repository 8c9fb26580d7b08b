package coursefile

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Surroundings is the rest of a course, as far as one item can refer to it. Only its language and its ids need be set,
// and the questions' indicators.
type Surroundings struct {
	course.Outline
	Questions []course.Metadata
}

// Findings is what is wrong with one item. Each path starts with its list, as if it were the first there.
type Findings struct{ Errors, Warnings fault.Problems }

// ReadQuestion reads one question from JSON, and checks it as its course would. The question is of no use if there are errors.
func (s Surroundings) ReadQuestion(data []byte) (*course.Question, Findings, error) {
	const path = "questions[0]"
	r, err := s.begin(data)
	if err != nil {
		return nil, Findings{}, err
	}
	d := r.doc.Decoder()
	q := r.readQuestion(d, path, r.doc.Root())
	found := Findings{Errors: mergeProblems(d.Problems, r.validator.Problems)}
	if len(found.Errors) == 0 {
		warnOfQuestion(&found.Warnings, path, q, s.Language)
	}
	return q, found, nil
}

// ReadTask is ReadQuestion for a task.
func (s Surroundings) ReadTask(data []byte) (*course.Task, Findings, error) {
	const path = "tasks[0]"
	r, err := s.begin(data)
	if err != nil {
		return nil, Findings{}, err
	}
	bank := pools{}
	for _, metadata := range s.Questions {
		r.validator.Declare(r.validator.questions, "", metadata.ID)
		bank.add(&course.Question{Metadata: metadata})
	}
	r.validator.Problems = nil

	alone := course.Outline{Tasks: make([]course.Task, 1)}
	task := &alone.Tasks[0]
	d := r.doc.Decoder()
	d.Decode(path, r.doc.Root(), task)
	normaliseOutline(&alone)
	bank.fill(r.validator, alone.Tasks)
	r.validator.task(path, task)
	found := Findings{Errors: mergeProblems(d.Problems, r.validator.Problems)}
	if len(found.Errors) == 0 {
		warnOfFormulas(&found.Warnings, "", course.Texts(&alone, nil))
	}
	return task, found, nil
}

func (s Surroundings) begin(data []byte) (*reading, error) {
	doc, err := document.ParseJSON(data)
	r := &reading{Outline: s.Outline, doc: doc, validator: newValidator(&s.Outline)}
	r.validator.Problems = nil // They are not the item's.
	return r, err
}

// WrittenTask returns a task of a loaded course as an author writes it, which is without what loading has added.
func WrittenTask(c *course.Course, id string) course.Task {
	task := *c.Task(id)
	added := addedIndicators(&task,
		func(question string) []string { return c.Metadata(question).Indicators },
		func(misconception string) string { return c.Misconception(misconception).Indicator })
	// Loading appends those that the author left out, in their order. So it would make the same ending again.
	own := task.Indicators
	for _, indicator := range slices.Backward(added) {
		if last := len(own) - 1; last >= 0 && own[last] == indicator {
			own = own[:last]
		}
	}
	task.Indicators = own
	return writtenOutline(course.Outline{Tasks: []course.Task{task}}).Tasks[0]
}
