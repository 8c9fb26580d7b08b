package attempt

import (
	"bytes"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// CheckShown refuses work that names no version, if the learner last saw the task in an earlier
// one that asked something else. Their answers would be marked against what they never read.
func (s *Sitting) CheckShown(shown *course.Course) error {
	if bytes.Equal(appearance(shown, s.Task.ID, s.Attempt.Questions), appearance(s.Course, s.Task.ID, s.Attempt.Questions)) {
		return nil
	}
	return fault.New(fault.Conflict, "stale_course_version",
		"%q has changed since it was shown in course version %d; read it again", s.Task.ID, shown.Version)
}

// appearance returns all that a version asks of the learner in a task with these questions.
func appearance(c *course.Course, taskID string, questions []string) []byte {
	var parts []any
	if task := c.Task(taskID); task != nil {
		parts = append(parts, task.Type, task.Body, task.Deliverables)
		for _, criterion := range task.Rubric {
			parts = append(parts, criterion.Text)
		}
	}
	for _, id := range questions {
		if c.HasQuestion(id) {
			q := c.Question(id)
			parts = append(parts, q.Type, q.Prompt, q.Variables, q.Where, answer.Show(q.Item(), id))
		}
	}
	return encode.JSON(parts)
}
