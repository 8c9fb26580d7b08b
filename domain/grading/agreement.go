package grading

import (
	"math"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/trust"
)

// trimMax is by how much a mentor may move the LLM's score and still agree with it.
const trimMax = 0.2

// agreement compares the LLM's marks on some work with a mentor's.
type agreement struct{ work Work }

// disagree reports whether two scores fall on different sides of the pass mark, or far apart.
func (a agreement) disagree(mentor, llm float64) bool {
	passMark := a.work.Course.Policy.PassMark
	return (mentor >= passMark) != (llm >= passMark) || record.Round(math.Abs(mentor-llm)) > trimMax
}

// llmFact is a mark's part in the tally of how often mentors overrule the LLM.
func llmFact(w Work, markID string, overruled bool) record.Fact {
	return record.Fact{Kind: record.LLMMark, Subject: w.TaskID, Key: w.ID + "/" + markID, Value: record.OneIf(overruled)}
}

// tested returns the LLM's judgement that a mentor's mark puts to the test, or nil.
func tested(mark *record.Mark) *record.Judgement {
	switch {
	case mark.Judgement == nil || mark.Judgement.By.Kind != record.ByMentor:
		return nil
	case mark.Overruled != nil && mark.Overruled.By.Kind == record.ByLLM:
		return mark.Overruled
	case trust.Tests(mark.Held):
		return mark.Suggested
	default:
		return nil
	}
}

// facts returns what a mentor's marks on these questions or criteria say about the LLM.
func (a agreement) facts(markIDs []string) []record.Fact {
	var facts []record.Fact
	for _, id := range markIDs {
		mark := a.work.Mark(id)
		llm := tested(mark)
		if llm == nil {
			continue
		}
		facts = append(facts, llmFact(a.work, id, a.disagree(mark.Judgement.Score, llm.Score)))
		if a.work.Task.Type != course.Project {
			facts = append(facts, a.comparison(id, []record.Mark{*mark}))
		}
	}
	if a.work.Task.Type == course.Project && len(facts) > 0 {
		// One call judged all the criteria, so they are one test and not many.
		untested := func(mark record.Mark) bool { return tested(&mark) == nil }
		facts = append(facts, a.comparison("", slices.DeleteFunc(slices.Clone(a.work.Marks), untested)))
	}
	return facts
}

// comparison sets the marks that the LLM gave in one call beside a mentor's. They agree if they come
// to the same verdict, and their scores are close on average.
func (a agreement) comparison(name string, marks []record.Mark) record.Fact {
	byMentor := func(mark *record.Mark) *record.Judgement { return mark.Judgement }
	var distance float64
	for _, mark := range marks {
		distance += math.Abs(mark.Judgement.Score - tested(&mark).Score)
	}
	passing := a.wouldPass(marks, byMentor)
	agreed := passing == a.wouldPass(marks, tested) && record.Round(distance/float64(len(marks))) <= trimMax
	return record.Fact{
		Kind:    record.LLMAgreement,
		Subject: trust.MarkerOf(tested(&marks[0]).By).Subject(),
		// The time comes first, so that D1 finds the latest by their keys.
		Key:   a.work.At.String() + "/" + a.work.ID + "/" + name,
		Value: float64(trust.Compare(passing, agreed)),
	}
}

// wouldPass reports whether the work would pass if it had only these marks, as one of their judges gave them.
func (a agreement) wouldPass(marks []record.Mark, judgementOf func(*record.Mark) *record.Judgement) bool {
	part := &record.Evaluation{}
	for _, mark := range marks {
		part.Marks = append(part.Marks, record.Mark{ID: mark.ID, Judgement: judgementOf(&mark)})
	}
	task := *a.work.Task
	task.Rubric = slices.DeleteFunc(slices.Clone(task.Rubric), func(c course.Criterion) bool { return part.Mark(c.ID) == nil })
	_, passes := Score(part, &task, a.work.Course.Policy.PassMark)
	return passes
}
