package grading

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
)

// StepMark is what a learner is told at once of their answer to a step. It is no evidence.
type StepMark struct {
	Correct  bool
	Feedback string
}

// MarkStep marks an answer to a step of one of a course's questions. An error means that it cannot be read.
func MarkStep(c *course.Course, step *course.Step, sent json.RawMessage, voice wording.Voice) (StepMark, error) {
	result, err := answer.Mark(step.Item(), sent, voice.Locale, voice.Fallback)
	switch {
	case err != nil:
		return StepMark{}, err
	case result.Skipped:
		return StepMark{}, fault.Value(fault.Required, "must not be empty")
	case result.Score == 1:
		return StepMark{Correct: true, Feedback: readTogether(append(result.Praise, step.Explanation), voice)}, nil
	}
	var foreseen []course.Text
	for _, mistake := range result.Foreseen {
		text := mistake.Feedback
		if trap := c.Misconception(mistake.Misconception); text == nil && trap != nil {
			text = trap.Explanation
		}
		foreseen = append(foreseen, text)
	}
	advice := cmp.Or(
		readTogether(foreseen, voice),
		voice.Read(step.Feedback),
		answer.Diagnose(step.Item(), sent, voice),
		answer.Suggest(step.Item(), sent, voice),
	)
	return StepMark{Feedback: advice}, nil
}

// readTogether joins an author's texts, of which any may be missing.
func readTogether(texts []course.Text, voice wording.Voice) string {
	missing := func(words string) bool { return words == "" }
	return strings.Join(slices.Compact(slices.DeleteFunc(voice.ReadAll(texts), missing)), " ")
}
