package domain

import (
	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// checkIn reminds a learner who has gone quiet, if it may speak now, and returns when to look again.
func (t *turn) checkIn(maySpeak bool) (calendar.Time, error) {
	if t.Progress.Current == "" {
		return 0, nil
	}
	s, err := t.Sitting(t.courses, t.course, t.Progress.Current, t.At)
	if err != nil {
		return 0, err
	}
	deadline := t.Deadline(s.Task)
	due := func() calendar.Time {
		return t.Watch.Due(t.course.Policy, t.Profile.TimeZone, t.StartsAt, deadline, t.At)
	}
	if at := due(); at == 0 || at > t.At || !maySpeak {
		return at, nil
	}
	text, nudge := t.voice.Say(
		wording.Reminder,
		t.voice.Name(s.Task.Title),
	), record.Nudge{
		Trigger: "idle",
		Cause:   "motivation",
		Rung:    "reminder",
	}
	if deadline > 0 && deadline < t.At {
		text, nudge.Trigger = t.voice.Say(wording.Overdue, t.voice.Name(s.Task.Title), t.Profile.TimeZone.Format(deadline)), "deadline"
	}
	t.Watch.NudgedAt = t.At
	t.say(record.ReminderMessage, s.Task.ID, text)
	t.log(record.Decision{Kind: record.NudgeDecision, Nudge: &nudge})
	return due(), nil
}
