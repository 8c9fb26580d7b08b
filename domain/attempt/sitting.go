package attempt

import (
	"stepwell/domain/calendar"
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/variant"
	"stepwell/domain/wording"
)

// Sitting is a task as the learner meets it: its open attempt, or the one that would open now.
type Sitting struct {
	Paper
	Attempt Attempt
	Open    bool
}

// Resume returns the sitting of an open attempt. The course must be the version that the attempt names.
func Resume(c *course.Course, taskID string, a Attempt, voice wording.Voice) Sitting {
	return Sitting{Paper: a.paper(c, taskID, voice), Attempt: a, Open: true}
}

// Outline is what must be settled before an attempt can be prepared.
type Outline struct {
	TaskID    string
	Number    int
	Questions []string
	// Explains is set if the task asks the learner about their own project.
	Explains *record.Excerpt
	// Seed gives the learner an order of variants of their own, and Answered says how far along
	// that order each template is.
	Seed     string
	Answered map[string]int
}

// Prepare returns the sitting of an attempt that is not open yet.
func Prepare(c *course.Course, outline Outline, voice wording.Voice, now calendar.Time) Sitting {
	a := Attempt{
		Number:        outline.Number,
		CourseVersion: c.Version,
		Questions:     outline.Questions,
		OpenedAt:      now,
		Explains:      outline.Explains,
	}
	for _, id := range a.Questions {
		if c.Metadata(id).Variants == 0 {
			continue
		}
		if a.Values == nil {
			a.Values = map[string]course.Values{}
		}
		a.Values[id] = variant.Choose(c.Question(id), chance.Draw(outline.Seed, id), outline.Answered[id])
	}
	return Sitting{Paper: a.paper(c, outline.TaskID, voice), Attempt: a}
}

// CheckCurrent refuses an event from a page that shows another attempt or another version of the course.
func (s *Sitting) CheckCurrent(e *event.Event) error {
	if e.Attempt != nil && *e.Attempt != s.Attempt.Number {
		return fault.New(fault.Conflict, "stale_attempt",
			"the attempt at %q is number %d, not %d", s.Task.ID, s.Attempt.Number, *e.Attempt)
	}
	if e.CourseVersion != nil && *e.CourseVersion != s.Course.Version {
		return fault.New(fault.Conflict, "stale_course_version",
			"the attempt at %q has course version %d, not %d", s.Task.ID, s.Course.Version, *e.CourseVersion)
	}
	return nil
}
