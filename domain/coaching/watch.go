// Package coaching notices when a learner is stuck, and climbs a ladder of help:
//
//	reminder → hint → example → mentor
//
// It books nothing. Due is asked after every input and again when its time comes, so a nudge
// always meets the conditions as they are when it is sent.
package coaching

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Watch is what the agent remembers between check-ins.
type Watch struct {
	// SeenAt is when the learner last did something.
	SeenAt calendar.Time `json:"seenAt"`
	// ActiveAt is when the idle clock last started.
	ActiveAt calendar.Time `json:"activeAt"`

	// Episode is the trouble that the ladder is being climbed for, and Rung the last one taken.
	Episode  Trouble       `json:"episode,omitzero"`
	Rung     Rung          `json:"rung,omitempty"`
	NudgedAt calendar.Time `json:"nudgedAt,omitempty"`
	// Raised is trouble that has yet to be answered.
	Raised Trouble `json:"raised,omitzero"`
	// Nudges counts what the learner has been sent since the episode began.
	Nudges int `json:"nudges,omitempty"`
	// Clue is what the learner's own words last pointed at.
	Clue Cause `json:"clue,omitempty"`
	// DeadLink is set if the last link that the learner gave did not open.
	DeadLink bool `json:"deadLink,omitempty"`
	// DeadlinesUpTo is the instant up to which deadlines are dealt with.
	DeadlinesUpTo calendar.Time `json:"deadlinesUpTo"`

	Links []Link `json:"links,omitempty"`
	// Changes counts the changes to Links since the learner was seen.
	Changes int `json:"changes,omitempty"`
}

// Saw notes the learner's own activity.
func (w *Watch) Saw(now calendar.Time) {
	w.SeenAt = now
	w.Changes = 0
	w.endSilence(now)
}

// endSilence takes the learner off the ladder if they were on it only for being silent, since coming
// back is all that a reminder asked for. A mentor who has been called stays called.
func (w *Watch) endSilence(now calendar.Time) {
	w.RestartIdleClock(now)
	if w.Episode.Trigger.silent() && w.Rung != Mentor {
		w.leaveLadder()
	}
}

// RestartIdleClock counts idleness from now, as it must after a new task or a wait for a grade.
func (w *Watch) RestartIdleClock(now calendar.Time) { w.ActiveAt = now }

// Reset starts again from the foot of the ladder, after progress or a mentor's reply.
func (w *Watch) Reset(now calendar.Time) {
	w.RestartIdleClock(now)
	w.leaveLadder()
	w.Raised = Trouble{}
	w.Clue = ""
	w.DeadLink = false
}

// Restart sets all the clocks to now, so that time on hold is no idleness and no deadline that
// passed in it is chased.
func (w *Watch) Restart(now calendar.Time) {
	w.Reset(now)
	w.DeadlinesUpTo = now
}

func (w *Watch) leaveLadder() {
	w.Episode = Trouble{}
	w.Rung = ""
	w.Nudges = 0
}

// Failed notes how many attempts at a task have failed in a row.
func (w *Watch) Failed(taskID string, inARow int, policy course.Policy) {
	if inARow >= policy.FailureLimit {
		w.raise(Trouble{Trigger: failures, TaskID: taskID})
	}
}

// AskedForHints notes how many hints the learner has asked for in one attempt.
func (w *Watch) AskedForHints(taskID string, asked int, policy course.Policy) {
	if asked == policy.HintLimit {
		w.raise(Trouble{Trigger: hints, TaskID: taskID})
	}
}

// MissedDeadline notes a mentor's word that a task is overdue. That is always told.
func (w *Watch) MissedDeadline(taskID string) { w.Raised = Trouble{Trigger: deadline, TaskID: taskID} }

// Extended notes that a task has a new deadline, so that the old one is chased no further.
func (w *Watch) Extended(taskID string, now calendar.Time) {
	if missed := (Trouble{Trigger: deadline, TaskID: taskID}); w.Episode == missed || w.Raised == missed {
		w.Reset(now)
	}
}

// raise notes trouble, unless the ladder is past the help that it calls for, or about to be.
func (w *Watch) raise(trouble Trouble) {
	reached := max(w.Rung.Height(), w.Raised.Trigger.firstRung().Height())
	if trouble.Trigger.firstRung().Height() > reached {
		w.Raised = trouble
	}
}
