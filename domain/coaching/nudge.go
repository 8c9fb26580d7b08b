package coaching

import (
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Nudge is one rung of the ladder, taken for one task.
type Nudge struct {
	Trouble Trouble
	Rung    Rung
	Task    *course.Task
	Cause   Cause
	// WeakPrerequisite is a skill that the task rests on and the learner is weak in, or nil.
	WeakPrerequisite *course.Indicator
	// Deadline is the task's, or zero.
	Deadline calendar.Time
	// Hint is what the hint rung shows.
	Hint course.Text
}

// Message returns what the learner is told.
func (n Nudge) Message(voice wording.Voice, zone calendar.Zone, now calendar.Time) record.Message {
	title := voice.Name(n.Task.Title)
	message := record.Message{TaskID: n.Task.ID}
	switch n.Rung {
	case Reminder:
		message.Kind = record.ReminderMessage
		message.Text = n.reminder(voice, zone, now) + " " + n.advice(voice)
	case Hint:
		message.Kind = record.HintMessage
		message.Text = voice.Say(wording.HintFor, title, voice.Read(n.Hint)) + "\n\n" + n.advice(voice)
	case Example:
		message.Kind = record.ExampleMessage
		message.Text = voice.Say(wording.ExampleFor, title) + "\n\n" + voice.Read(n.Task.Example)
	case Mentor:
		message.Kind = record.MentorMessage
		message.Text = voice.Say(wording.MentorCalled, title)
	}
	return message
}

func (n Nudge) reminder(voice wording.Voice, zone calendar.Zone, now calendar.Time) string {
	title := voice.Name(n.Task.Title)
	switch {
	case n.Trouble.Trigger != deadline:
		return voice.Say(wording.Reminder, title)
	case 0 < n.Deadline && n.Deadline < now:
		return voice.Say(wording.OverdueSince, title, zone.Format(n.Deadline))
	default:
		// A mentor said that it is overdue, and the course has no date to show for that.
		return voice.Say(wording.Overdue, title)
	}
}

var adviceFor = map[Cause]wording.Phrase{
	prerequisite: wording.AdviseBasics,
	environment:  wording.AdviseTools,
	instructions: wording.AdviseAsking,
	motivation:   wording.AdviseSmallStep,
}

func (n Nudge) advice(voice wording.Voice) string {
	if n.Cause == prerequisite && n.WeakPrerequisite != nil {
		return voice.Say(wording.AdviseSkill, voice.Name(n.WeakPrerequisite.Title))
	}
	return voice.Say(adviceFor[n.Cause])
}

// Decision returns the entry of the log that says why the agent spoke up.
func (n Nudge) Decision() record.Decision {
	return record.Decision{
		Kind: record.NudgeDecision,
		Nudge: &record.Nudge{
			TaskID:  n.Task.ID,
			Trigger: string(n.Trouble.Trigger),
			Cause:   string(n.Cause),
			Rung:    string(n.Rung),
		},
	}
}

var triggerWords = map[Trigger]string{
	idle:     "no activity",
	deadline: "a missed deadline",
	failures: "failed attempts in a row",
	hints:    "many hints asked for",
	recheck:  "no change since the last nudge",
}

// Summary tells a mentor why the top rung was reached.
func (w *Watch) Summary(n Nudge, staff wording.Voice) string {
	what := triggerWords[w.Episode.Trigger]
	switch {
	case w.Nudges == 1:
		what += ", and a nudge did not help"
	case w.Nudges > 1:
		what += ", and nudges did not help"
	}
	return fmt.Sprintf("Stuck on “%s”: %s. Likely cause: %s.", staff.Name(n.Task.Title), what, n.Cause)
}
