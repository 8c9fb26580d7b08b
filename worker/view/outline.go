package view

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Outline is a course's framework as staff see it, with the names and dates of its tasks.
type Outline struct {
	Course
	Tasks []outlinedTask `json:"tasks"`
}

// outlinedTask has its dates as the author wrote them, since each learner may count them from another start.
type outlinedTask struct {
	ID    string          `json:"id"`
	Type  course.TaskType `json:"type"`
	Title string          `json:"title"`
	Opens calendar.Opens  `json:"opens,omitempty"`
	Due   calendar.Due    `json:"due,omitempty"`
}

// OutlineOf shows a course to staff, in the language of a voice.
func OutlineOf(c *course.Course, voice wording.Voice) Outline {
	tasks := make([]outlinedTask, len(c.Tasks))
	for i, task := range c.Tasks {
		tasks[i] = outlinedTask{ID: task.ID, Type: task.Type, Title: voice.Read(task.Title), Opens: task.Opens, Due: task.Due}
	}
	return Outline{Course: CourseOf(c, voice), Tasks: tasks}
}
