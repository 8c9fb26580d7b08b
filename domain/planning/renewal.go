package planning

import (
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// rereadingsMax is how often within freshAfter a lesson gives a task's attempts back. Nothing shows
// that a lesson was really read, so with no limit maxAttempts would mean nothing.
const rereadingsMax = 2

func (t Task) lessonRenews(policy course.Policy, now calendar.Time) bool {
	return len(recent(t.Rereadings, policy, now)) < rereadingsMax
}

// renewed returns the task with all its attempts and repeats given back.
func (t Task) renewed(now calendar.Time) Task {
	if t.Submitted > 0 {
		t.RenewedAt = now
	}
	t.Used = 0
	t.Given = nil
	return t
}

// RenewAll gives back every attempt and repeat, and starts a new run of tasks.
func (p *Progress) RenewAll(now calendar.Time) {
	for id, task := range p.Tasks {
		p.Tasks[id] = task.renewed(now)
	}
	p.Unstall()
}

// CourseChanged starts a new run of tasks, since the author may have mended just what held the learner up.
func (p *Progress) CourseChanged() {
	for id, task := range p.Tasks {
		task.Guided = false
		p.Tasks[id] = task
	}
	p.Unstall()
}

// RenewAfter gives back the attempts and repeats of the tasks that a passed lesson or remedy prepares for.
func (p *Progress) RenewAfter(passed *course.Task, c *course.Course, now calendar.Time) {
	if !teaches(passed) {
		return
	}
	for id, task := range p.Tasks {
		if !preparesFor(passed, id, c) || task.Used > 0 && !task.lessonRenews(c.Policy, now) {
			continue
		}
		if task.Used > 0 {
			task.Rereadings = append(recent(task.Rereadings, c.Policy, now), now)
		}
		p.Tasks[id] = task.renewed(now)
	}
}

// teaches reports whether finishing a task prepares a learner to try others again.
func teaches(task *course.Task) bool { return task.Type == course.Lesson || len(task.Remedies) > 0 }

// preparesFor reports whether a task is on one of a lesson's indicators, or on one that requires them.
func preparesFor(lesson *course.Task, taskID string, c *course.Course) bool {
	taught := func(indicator string) bool { return slices.Contains(lesson.Indicators, indicator) }
	helped := func(id string) bool {
		indicator := c.Indicator(id)
		return taught(id) || indicator != nil && slices.ContainsFunc(indicator.Requires, taught)
	}
	if task := c.Task(taskID); task != nil {
		return taskID != lesson.ID && !teaches(task) && slices.ContainsFunc(task.Indicators, helped)
	}
	isQuiz := !strings.HasPrefix(taskID, course.StudyPrefix)
	return isQuiz && course.IsMadeUp(taskID) && helped(course.SubjectOf(taskID))
}
