package coaching

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Rung is a step of the ladder.
type Rung string

// The rungs.
const (
	Reminder Rung = "reminder"
	Hint     Rung = "hint"
	Example  Rung = "example"
	Mentor   Rung = "mentor"
)

var ladder = []Rung{Reminder, Hint, Example, Mentor}

// Height returns a rung's place on the ladder from 1, or 0 for none.
func (r Rung) Height() int { return slices.Index(ladder, r) + 1 }

// Trigger is what makes the agent look in.
type Trigger string

const (
	idle     Trigger = "idle"
	deadline Trigger = "deadline"
	failures Trigger = "failures"
	hints    Trigger = "hints"
	recheck  Trigger = "check-in" // The second look after a nudge.
)

// firstRung returns the gentlest help that suits a trigger.
func (t Trigger) firstRung() Rung {
	switch t {
	case idle, deadline:
		return Reminder
	case failures:
		return Hint
	case hints:
		return Example
	case recheck:
		// It starts nothing, and goes on from the rung that was taken last.
	}
	return ""
}

// silent reports whether the trouble is that nothing is happening, so that any activity ends it.
func (t Trigger) silent() bool { return t == idle || t == deadline }

// Trouble is a trigger on a task.
type Trouble struct {
	Trigger Trigger `json:"trigger"`
	TaskID  string  `json:"taskId"`
}

// Situation is what a check-in looks at besides the Watch.
type Situation struct {
	Policy      course.Policy
	Zone        calendar.Zone
	CurrentTask string
	// Deadline is the first one after DeadlinesUpTo, or zero.
	Deadline     calendar.Time
	DeadlineTask string
	Now          calendar.Time
}

// Due returns the next trouble to answer and when, which is never before Now nor in quiet hours.
// The time is zero once a mentor has been called.
func (w *Watch) Due(s Situation) (Trouble, calendar.Time) {
	if w.Rung == Mentor {
		return Trouble{}, 0
	}
	trouble, due := w.next(s)
	return trouble, s.Policy.QuietHours.Defer(max(due, s.Now), s.Zone)
}

func (w *Watch) next(s Situation) (Trouble, calendar.Time) {
	if w.Raised.Trigger != "" {
		return w.Raised, s.Now
	}
	trouble, due := w.nextLook(s)
	if s.Deadline > 0 && s.Deadline < max(due, s.Now) {
		return Trouble{Trigger: deadline, TaskID: s.DeadlineTask}, s.Deadline + 1
	}
	return trouble, due
}

// nextLook returns when the agent looks in if nothing else happens.
func (w *Watch) nextLook(s Situation) (Trouble, calendar.Time) {
	if w.Rung == "" {
		return Trouble{Trigger: idle, TaskID: s.CurrentTask}, s.Zone.Add(w.ActiveAt, s.Policy.IdleAfter)
	}
	trouble := Trouble{Trigger: recheck, TaskID: w.Episode.TaskID}
	if w.Episode.Trigger == idle {
		// Idleness is about whichever task is current, and that may have changed since the nudge.
		trouble.TaskID = s.CurrentTask
	}
	since := w.NudgedAt
	if w.Episode.Trigger.silent() {
		// A silence is not counted across a pause or a new task.
		since = max(since, w.ActiveAt)
	}
	return trouble, s.Zone.Add(since, s.Policy.RecheckAfter)
}

// Offers says which of the middle rungs have something to give. A rung that has not is skipped.
type Offers struct {
	Hint    bool
	Example bool
}

// Climb takes the next rung that suits the trouble and has something to offer, and returns it.
// It returns "" if the learner is to be left to try.
func (w *Watch) Climb(trouble Trouble, offers Offers, now calendar.Time) Rung {
	w.Raised = Trouble{}
	if trouble.Trigger == hints {
		// Asking for hints is learning. It brings the example, but is no step toward a mentor.
		if offers.Example {
			return Example
		}
		return ""
	}
	w.NudgedAt = now
	if trouble.Trigger == deadline {
		w.DeadlinesUpTo = now
		if w.Rung != "" {
			// A missed deadline is always told as a reminder, and never steps down the ladder.
			w.Nudges++
			return Reminder
		}
	}
	if trouble.Trigger != recheck {
		w.Episode = trouble
	}
	lowest := max(w.Rung.Height()+1, w.Episode.Trigger.firstRung().Height())
	switch {
	case lowest <= Reminder.Height():
		w.Rung = Reminder
	case lowest <= Hint.Height() && offers.Hint:
		w.Rung = Hint
	case lowest <= Example.Height() && offers.Example:
		w.Rung = Example
	default:
		w.Rung = Mentor
		return Mentor
	}
	w.Nudges++
	return w.Rung
}
