package grading

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/validate"
)

// This file gives the evidence that rests on no marked work.

// Observed returns the evidence in what a mentor saw for themselves, and notes in the model that they spoke.
func Observed(e *event.Event, seen event.Observation, c *course.Course, model *mastery.Model, now calendar.Time) (record.Evidence, error) {
	var r validate.Report
	if c.Indicator(seen.Indicator) == nil {
		r.Add("data.indicator", fault.UnknownID, "the course has no indicator %s", fault.Quote(seen.Indicator))
	}
	r.Share("data.score", seen.Score)
	r.Words("data.note", seen.Note, event.NoteRunesMax)
	if err := r.Err(); err != nil {
		return record.Evidence{}, err
	}
	mentor := mentorOf(e)
	return record.Evidence{
		EventID:     e.ID,
		Indicator:   seen.Indicator,
		Kind:        record.Observation,
		At:          now,
		Score:       record.Round(seen.Score),
		Relevance:   1,
		Strength:    strengths[record.Observation],
		Evaluator:   mentor,
		Independent: model.ClaimObservation(mentor.Name, seen.Indicator, now, c.Policy.FreshAfter),
		Supports:    seen.Score >= c.Policy.PassMark,
		Novel:       true,
		Source:      "mentor:" + mentor.Name,
		Note:        seen.Note,
	}, nil
}

// Reflected returns the evidence in a learner's reflection on a task. It shows attention and
// nothing about skill, so its score is neutral.
func Reflected(e *event.Event, task *course.Task, now calendar.Time) []record.Evidence {
	const neutralScore = 0.5
	var pieces []record.Evidence
	for _, indicator := range task.Indicators {
		pieces = append(pieces, record.Evidence{
			EventID:   e.ID,
			TaskID:    task.ID,
			Indicator: indicator,
			Kind:      record.Reflection,
			At:        now,
			Score:     neutralScore,
			Relevance: 1,
			Strength:  strengths[record.Reflection],
			Evaluator: record.Rule(),
		})
	}
	return pieces
}
