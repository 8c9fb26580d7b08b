// Package coaching notices when a learner is stuck, and climbs a ladder of help:
//
//	reminder → hint → example → mentor
//
// It books nothing. Due is asked after every input and again when its time comes, so a nudge
// always meets the conditions as they are when it is sent.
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

// The triggers.
const (
	Idle     Trigger = "idle"
	Deadline Trigger = "deadline"
	Failures Trigger = "failures"
	Hints    Trigger = "hints"
	CheckIn  Trigger = "check-in" // the second look after a nudge
)

// firstRung is the gentlest help that suits each trigger.
var firstRung = map[Trigger]Rung{Idle: Reminder, Deadline: Reminder, Failures: Hint, Hints: Example}

// Silent reports whether the trouble is that nothing is happening, so that any activity ends it.
func (t Trigger) Silent() bool { return t == Idle || t == Deadline }

// Trouble is a trigger on a task.
type Trouble struct {
	Trigger Trigger `json:"trigger"`
	TaskID  string  `json:"taskId"`
}

// Watch is what the agent remembers between check-ins.
type Watch struct {
	SeenAt   calendar.Time `json:"seenAt"`   // when the learner last did something
	ActiveAt calendar.Time `json:"activeAt"` // when the idle clock last started

	// Episode is the trouble that the ladder is being climbed for, and Rung the last one taken.
	Episode  Trouble       `json:"episode,omitzero"`
	Rung     Rung          `json:"rung,omitempty"`
	NudgedAt calendar.Time `json:"nudgedAt,omitempty"`
	// Raised is trouble that has yet to be answered.
	Raised Trouble `json:"raised,omitzero"`
	// Clue is what the learner's own words or links last pointed at.
	Clue Cause `json:"clue,omitempty"`
	// DeadlinesUpTo is the instant up to which deadlines are dealt with.
	DeadlinesUpTo calendar.Time `json:"deadlinesUpTo"`

	Links []Link `json:"links,omitempty"`
	// Changes counts the changes to Links since the learner was seen.
	Changes int `json:"changes,omitempty"`
}

// Saw notes the learner's own activity.
func (w *Watch) Saw(now calendar.Time) {
	w.SeenAt, w.Changes = now, 0
	w.stir(now)
}

// stir ends a silence. Coming back is all that a reminder asked for, but a mentor who has been
// called stays called.
func (w *Watch) stir(now calendar.Time) {
	w.ActiveAt = now
	if w.Episode.Trigger.Silent() && w.Rung != Mentor {
		w.Episode, w.Rung = Trouble{}, ""
	}
}

// Reset starts again from the foot of the ladder, after progress or a mentor's reply.
func (w *Watch) Reset(now calendar.Time) {
	w.ActiveAt, w.Episode, w.Rung, w.Raised, w.Clue = now, Trouble{}, "", Trouble{}, ""
}

// Raise notes trouble, unless the ladder is past the help that it calls for.
func (w *Watch) Raise(trouble Trouble) {
	if trouble.Trigger == Deadline || firstRung[trouble.Trigger].Height() > max(w.Rung.Height(), firstRung[w.Raised.Trigger].Height()) {
		w.Raised = trouble
	}
}

// Situation is what a check-in looks at besides the Watch.
type Situation struct {
	Policy  course.Policy
	Zone    calendar.Zone
	Current string
	// Deadline is the first one after DeadlinesUpTo, or zero.
	Deadline     calendar.Time
	DeadlineTask string
	Now          calendar.Time
}

// Due returns the next trouble to answer and when, which is never before Now nor in quiet hours.
// The time is zero once a mentor has been called.
func (w *Watch) Due(s Situation) (Trouble, calendar.Time) {
	trouble, due := Trouble{Idle, s.Current}, s.Zone.Add(w.ActiveAt, s.Policy.IdleAfter)
	switch {
	case w.Rung == Mentor:
		return Trouble{}, 0
	case w.Raised.Trigger != "":
		trouble, due = w.Raised, s.Now
	case w.Rung != "":
		trouble, due = Trouble{CheckIn, w.Episode.TaskID}, s.Zone.Add(max(w.NudgedAt, w.restartedAt()), s.Policy.RecheckAfter)
	}
	if s.Deadline > 0 && s.Deadline < max(due, s.Now) && w.Raised.Trigger == "" {
		trouble, due = Trouble{Deadline, s.DeadlineTask}, s.Deadline+1
	}
	return trouble, s.Policy.QuietHours.Defer(max(due, s.Now), s.Zone)
}

// restartedAt keeps a silence from being counted across a pause or a new task.
func (w *Watch) restartedAt() calendar.Time {
	if w.Episode.Trigger.Silent() {
		return w.ActiveAt
	}
	return 0
}

// Climb takes the next rung for which offers is true, and returns it. A missed deadline is always
// told as a reminder, and never steps down the ladder.
func (w *Watch) Climb(trouble Trouble, now calendar.Time, offers func(Rung) bool) Rung {
	w.Raised, w.NudgedAt = Trouble{}, now
	if trouble.Trigger == Deadline {
		if w.DeadlinesUpTo = now; w.Rung != "" {
			return Reminder
		}
	}
	if trouble.Trigger != CheckIn {
		w.Episode = trouble
	}
	for _, w.Rung = range ladder[max(w.Rung.Height(), firstRung[w.Episode.Trigger].Height()-1):] {
		if w.Rung == Mentor || offers(w.Rung) {
			break
		}
	}
	return w.Rung
}
