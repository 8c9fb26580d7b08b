package attempt

import (
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Study says what goes into a lesson that the agent puts together on one skill, for a learner whom
// the author's lesson did not reach.
type Study struct {
	Indicator string `json:"indicator"`
	// Misconceptions are explained in it.
	Misconceptions []string `json:"misconceptions,omitempty"`
	// Examples names the tasks whose worked examples it shows.
	Examples []string `json:"examples,omitempty"`
}

func (s Study) lesson(c *course.Course, taskID string, voice wording.Voice) *course.Task {
	var parts []string
	for _, id := range s.Misconceptions {
		parts = append(parts, "## "+voice.Say(wording.StudyMixUp), voice.Read(c.Misconception(id).Explanation))
	}
	for _, id := range s.Examples {
		parts = append(parts, "## "+voice.Say(wording.StudyExample), voice.Read(c.Task(id).Example))
	}
	return &course.Task{
		ID:         taskID,
		Type:       course.Lesson,
		Title:      course.Plain(voice.Say(wording.StudyTitle, voice.Name(c.Indicator(s.Indicator).Title))),
		Body:       course.Plain(strings.Join(parts, "\n\n")),
		Indicators: []string{s.Indicator},
		Remedies:   s.Misconceptions,
	}
}
