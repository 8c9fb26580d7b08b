package planning

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
)

// Deadline returns the last instant at which a task is on time, or zero. A deadline that is a span
// runs from when the task was first given, but not from before the learner's start.
func (p *Progress) Deadline(task *course.Task, learner *enrolment.Enrolment) calendar.Time {
	given := p.Tasks[task.ID].FirstGiven
	if given > 0 {
		given = max(given, learner.StartsAt)
	}
	return task.Due.At(given, learner.Profile.TimeZone)
}

// NextDeadline returns the first deadline from a time on that binds the learner, and its task.
// It returns zero if there is none.
func (p *Progress) NextDeadline(c *course.Course, learner *enrolment.Enrolment, from calendar.Time) (next calendar.Time, taskID string) {
	for i := range c.Tasks {
		task := &c.Tasks[i]
		if task.Due == "" || !p.owes(task.ID, learner.GoalsIn(c)) {
			continue
		}
		if deadline := p.Deadline(task, learner); deadline >= from && (next == 0 || deadline < next) {
			next, taskID = deadline, task.ID
		}
	}
	return next, taskID
}

// owes reports whether a task that is not passed yet is in hand, or needed for one of the goals.
func (p *Progress) owes(taskID string, goals []course.Goal) bool {
	needsIt := func(goal course.Goal) bool { return slices.Contains(goal.Tasks, taskID) }
	return !p.Passed(taskID) && (taskID == p.Current || slices.ContainsFunc(goals, needsIt))
}
