package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// lastZone is the last on Earth to end a day. Where nobody has named a zone, nobody is late too early in it.
const lastZone calendar.Zone = "Etc/GMT+12"

// missedDeadline is when a deadline passed. It holds for as long as the author leaves Due as it is.
type missedDeadline struct {
	Due calendar.Due  `json:"due"`
	At  calendar.Time `json:"at"`
}

// extension is a deadline that a mentor has set for one learner, in place of the course's.
type extension struct {
	At       calendar.Time `json:"at"`
	Replaced calendar.Time `json:"replaced,omitempty"`
}

// Deadlines works out when a learner's tasks open and are due.
type Deadlines struct {
	Progress *Progress
	// Course is the newest version, so that an extension reaches those who are at work on a task.
	Course     *course.Course
	Learner    *enrolment.Enrolment
	EnrolledAt calendar.Time
}

// start is what a date like start+14d is counted from.
func (d Deadlines) start() calendar.Time { return cmp.Or(d.Learner.StartsAt, d.EnrolledAt) }

func (d Deadlines) zone() calendar.Zone { return cmp.Or(d.Learner.Zone(d.Course), lastZone) }

// Of returns the last instant at which a task is on time, or zero.
func (d Deadlines) Of(taskID string) calendar.Time {
	task := d.Course.Task(taskID)
	if task == nil {
		return 0
	}
	return d.of(task)
}

func (d Deadlines) of(task *course.Task) calendar.Time {
	byCourse := d.byCourse(task)
	switch extended := d.Progress.Extensions[task.ID]; {
	case extended.At == 0:
		return byCourse
	case extended.Replaced == byCourse:
		return extended.At
	default:
		// The course's own date has moved since, and an extension must not leave a learner worse off than the class.
		return max(extended.At, byCourse)
	}
}

func (d Deadlines) byCourse(task *course.Task) calendar.Time {
	if task.Due == "" {
		return 0
	}
	past := d.Progress.Tasks[task.ID]
	if past.Missed.Due == task.Due {
		return past.Missed.At
	}
	// A span runs from when the task was first given, but not from before the learner's start.
	given := past.FirstGiven
	if given > 0 {
		given = max(given, d.Learner.StartsAt)
	}
	deadline := task.Due.At(d.start(), given, d.zone())
	if deadline < d.Learner.StartsAt {
		// The date was meant for an earlier class.
		return 0
	}
	return deadline
}

// Has reports whether a task has a deadline for this learner, or will have one once it is given.
func (d Deadlines) Has(task *course.Task) bool {
	isSpan := task.Due != "" && task.Due.At(d.start(), 0, d.zone()) == 0
	return isSpan || d.of(task) > 0
}

// Extend sets one of the author's tasks a deadline for this learner alone.
func (d Deadlines) Extend(task *course.Task, due calendar.Due) error {
	at := due.At(d.start(), 0, d.zone())
	if at == 0 {
		return fault.Field("data.due", fault.Malformed, "must be a date, a time or like start+21d, since %s does not say from when", due)
	}
	if opens := d.Opens(task); at < opens {
		return fault.Field("data.due", fault.OutOfRange, "is before the task opens, at %s", opens)
	}
	d.Progress.Extensions = record.Writable(d.Progress.Extensions)
	d.Progress.Extensions[task.ID] = extension{At: at, Replaced: d.byCourse(task)}
	return nil
}

// IsExtended reports whether a mentor has set a task's deadline.
func (d Deadlines) IsExtended(taskID string) bool { return d.Progress.Extensions[taskID].At > 0 }

// Before returns the ids of the tasks that were due before a time.
func (d Deadlines) Before(t calendar.Time) []string {
	var ids []string
	for i := range d.Course.Tasks {
		task := &d.Course.Tasks[i]
		if deadline := d.of(task); 0 < deadline && deadline < t {
			ids = append(ids, task.ID)
		}
	}
	return ids
}

// Overdue reports whether the learner owes a task whose deadline has passed, and has not handed it in.
func (d Deadlines) Overdue(now calendar.Time) bool {
	return slices.ContainsFunc(d.Before(now), func(id string) bool { return d.owes(id) && !d.Progress.Tasks[id].Pending })
}

// BeforeChange comes before a new zone or start. It fixes the deadlines that have passed, so that a learner
// cannot reopen one by moving west. Staff can: they are mending what was wrong.
func (d Deadlines) BeforeChange(byStaff bool, now calendar.Time) {
	for i := range d.Course.Tasks {
		task := &d.Course.Tasks[i]
		var missed missedDeadline
		if deadline := d.byCourse(task); !byStaff && 0 < deadline && deadline < now {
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
		deadline := d.of(task)
		if deadline > 0 && deadline >= from && (next == 0 || deadline < next) && d.owes(task.ID) {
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
