package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
)

// lastZone is the last on Earth to end a day. Where nobody has named a zone, nobody is late too early in it.
const lastZone calendar.Zone = "Etc/GMT+12"

// missedDeadline is when a deadline passed. It holds for as long as the author leaves Due as it is.
type missedDeadline struct {
	Due calendar.Due  `json:"due"`
	At  calendar.Time `json:"at"`
}

// Deadlines works out when a learner's tasks are due.
type Deadlines struct {
	Progress *Progress
	// Course is the newest version, so that an extension reaches those who are at work on a task.
	Course  *course.Course
	Learner *enrolment.Enrolment
}

// Of returns the last instant at which a task is on time, or zero.
func (d Deadlines) Of(taskID string) calendar.Time {
	task := d.Course.Task(taskID)
	if task == nil || task.Due == "" {
		return 0
	}
	past := d.Progress.Tasks[taskID]
	if past.Missed.Due == task.Due {
		return past.Missed.At
	}
	// A span runs from when the task was first given, but not from before the learner's start.
	given := past.FirstGiven
	if given > 0 {
		given = max(given, d.Learner.StartsAt)
	}
	return task.Due.At(given, cmp.Or(d.Learner.Zone(d.Course), lastZone))
}

// BeforeZoneChange fixes the deadlines that have passed, so that a learner cannot reopen one by
// moving west. Staff can: they are mending a zone that was wrong.
func (d Deadlines) BeforeZoneChange(byStaff bool, now calendar.Time) {
	for i := range d.Course.Tasks {
		task := &d.Course.Tasks[i]
		var missed missedDeadline
		if deadline := d.Of(task.ID); !byStaff && 0 < deadline && deadline < now {
			missed = missedDeadline{Due: task.Due, At: deadline}
		}
		if past := d.Progress.Tasks[task.ID]; past.Missed != missed {
			past.Missed = missed
			d.Progress.Tasks[task.ID] = past
		}
	}
}

// Next returns the first deadline from a time on that binds the learner, and its task.
// It returns zero if there is none.
func (d Deadlines) Next(from calendar.Time) (next calendar.Time, taskID string) {
	for i := range d.Course.Tasks {
		task := &d.Course.Tasks[i]
		if task.Due == "" || !d.owes(task.ID) {
			continue
		}
		if deadline := d.Of(task.ID); deadline >= from && (next == 0 || deadline < next) {
			next, taskID = deadline, task.ID
		}
	}
	return next, taskID
}

// owes reports whether a task that is not passed yet is in hand, or needed for one of the goals.
func (d Deadlines) owes(taskID string) bool {
	needsIt := func(goal course.Goal) bool { return slices.Contains(goal.Tasks, taskID) }
	return !d.Progress.Passed(taskID) && (taskID == d.Progress.Current || slices.ContainsFunc(d.Learner.GoalsIn(d.Course), needsIt))
}
