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
	// HandedIn is set if the attempt is over, and is only looked back on.
	HandedIn bool
	// Exam is set if the task comes with no help.
	Exam  bool
	Guide Guide
}

// Revisit returns the sitting of work that has been handed in, for help with its questions as they were asked.
// The task's own hints belong to an open attempt, so it has none.
func Revisit(paper Paper, e *record.Evaluation, guide Guide) Sitting {
	task := *paper.Task
	task.Hints = nil
	paper.Task = &task
	a := Attempt{Number: e.Attempt, CourseVersion: e.CourseVersion, Values: map[string]course.Values{}}
	for _, mark := range e.Marks {
		a.Values[mark.ID] = mark.Values
	}
	return Sitting{Paper: paper, Attempt: a, HandedIn: true, Guide: guide}
}

// Resume returns the sitting of an open attempt, given the version that the attempt names and the newest.
func Resume(c, newest *course.Course, taskID string, a Attempt, voice wording.Voice) Sitting {
	paper := a.paper(c, taskID, voice)
	// Nothing in a lesson is marked, so the learner may as well read it as it has been mended.
	if mended := newest.Task(taskID); mended != nil && mended.Type == course.Lesson && paper.Task.Type == course.Lesson {
		paper = Paper{Course: newest, Task: mended}
	}
	return Sitting{Paper: paper, Attempt: a, Open: true}
}

// Outline is what must be settled before an attempt can be prepared.
type Outline struct {
	TaskID    string
	Number    int
	Questions []string
	// Explains is set if the task asks the learner about their own project.
	Explains *record.Excerpt
	// Study is set if the task is a lesson that the agent puts together.
	Study *Study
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
		Study:         outline.Study,
	}
	for _, id := range a.Questions {
		if c.Metadata(id).Variants == 0 {
			continue
		}
		if a.Values == nil {
			a.Values = map[string]course.Values{}
		}
		a.Values[id] = ValuesFor(c.Question(id), outline.Seed, outline.Answered[id])
	}
	return Sitting{Paper: a.paper(c, outline.TaskID, voice), Attempt: a}
}

// NextVariant returns a question as the learner with this seed meets it after so many answers to it.
func NextVariant(q *course.Question, seed string, answered int) *course.Question {
	if q.Variants == 0 {
		return q
	}
	return variant.Of(q, ValuesFor(q, seed, answered))
}

// ValuesFor returns the values of a template for the learner with this seed, after so many answers to it.
func ValuesFor(q *course.Question, seed string, answered int) course.Values {
	return variant.Choose(q, chance.Draw(seed, q.ID), answered)
}

// CheckCurrent refuses an event from a page that shows another attempt or another version of the course.
func (s *Sitting) CheckCurrent(e *event.Event) error {
	if e.Attempt != nil && *e.Attempt != s.Attempt.Number {
		return fault.New(fault.Conflict, "stale_attempt",
			"the attempt at %q is number %d, not %d", s.Task.ID, s.Attempt.Number, *e.Attempt)
	}
	if e.CourseVersion == nil {
		return nil
	}
	// A lesson may have been read in any version since the attempt opened.
	if *e.CourseVersion < s.Attempt.CourseVersion || *e.CourseVersion > s.Course.Version {
		return fault.New(fault.Conflict, "stale_course_version",
			"the attempt at %q has course version %d, not %d", s.Task.ID, s.Course.Version, *e.CourseVersion)
	}
	return nil
}
