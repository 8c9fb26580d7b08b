package attempt

import (
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Brief returns what every prompt about the paper's task opens with.
func (p Paper) Brief(voice wording.Voice) record.Brief {
	return record.Brief{
		Course:    voice.Name(p.Course.Title),
		Guidance:  GuidanceFor(p.Course, p.Task, voice),
		Task:      voice.Read(p.Task.Title),
		Objective: voice.Read(p.Task.Objective),
		Body:      voice.Read(p.Task.Body),
	}
}

// GuidanceFor returns the author's words to the LLM: the course's, and then those of the task, which may be nil.
func GuidanceFor(c *course.Course, task *course.Task, voice wording.Voice) string {
	guidance := voice.Read(c.Guidance)
	if task != nil {
		guidance += "\n\n" + voice.Read(task.Guidance)
	}
	return strings.TrimSpace(guidance)
}
