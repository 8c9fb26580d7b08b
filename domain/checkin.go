package domain

import (
	"fmt"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/coaching"
	"stepwell/domain/course"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// checkIn nudges a learner who is stuck, and returns when to look again. It gives one nudge at
// most, so an outage leaves no backlog.
func (t *turn) checkIn() (calendar.Time, error) {
	if t.Progress.Current == "" || t.Progress.Awaiting() { // they are finished, or waiting on us
		return 0, nil
	}
	trouble, due := t.Watch.Due(t.coachingSituation())
	if due == 0 || due > t.At {
		return due, nil
	}
	if trouble.Trigger == coaching.Idle || trouble.Trigger == coaching.CheckIn && t.Watch.Episode.Trigger.Silent() {
		links, until := t.Watch.Look(t.At)
		for _, link := range links {
			t.visit(link, false)
		}
		if until > 0 {
			return until, nil
		}
	}
	if err := t.nudge(trouble); err != nil {
		return 0, err
	}
	_, due = t.Watch.Due(t.coachingSituation())
	return due, nil
}

func (t *turn) coachingSituation() coaching.Situation {
	s := coaching.Situation{Policy: t.course.Policy, Zone: t.Profile.TimeZone, Current: t.Progress.Current, Now: t.At}
	for i := range t.course.Tasks {
		task := &t.course.Tasks[i]
		if task.Due == "" || !t.owes(task) {
			continue
		}
		if deadline := t.Deadline(task); deadline >= t.Watch.DeadlinesUpTo && (s.Deadline == 0 || deadline < s.Deadline) {
			s.Deadline, s.DeadlineTask = deadline, task.ID
		}
	}
	return s
}

// owes reports whether a task's deadline binds this learner: it is in hand, or their goals need it.
func (t *turn) owes(task *course.Task) bool {
	needs := func(g course.Goal) bool { return slices.Contains(g.Tasks, task.ID) }
	return !t.Progress.Tasks[task.ID].Passed() &&
		(task.ID == t.Progress.Current || slices.ContainsFunc(planning.Goals(t.course, t.Goals), needs))
}

func (t *turn) nudge(trouble coaching.Trouble) error {
	_, open := t.Progress.Attempts[trouble.TaskID]
	idling := trouble.Trigger == coaching.CheckIn && t.Watch.Episode.Trigger == coaching.Idle
	if idling || !open && t.course.Task(trouble.TaskID) == nil {
		trouble.TaskID = t.Progress.Current
	}
	s, err := t.Sitting(t.courses, t.course, trouble.TaskID, t.At)
	if err != nil {
		return err
	}
	h, freshHint, _ := nextHint(s, "")
	rung := t.Watch.Climb(trouble, t.At, func(r coaching.Rung) bool {
		return r == coaching.Reminder || r == coaching.Hint && freshHint || r == coaching.Example && s.Task.Example != nil
	})
	cause, weak := t.causeOf(s)
	title, advice := t.voice.Name(s.Task.Title), t.advice(cause, weak)
	switch rung {
	case coaching.Reminder:
		t.say(record.ReminderMessage, s.Task.ID, t.reminder(trouble, s.Task)+" "+advice)
	case coaching.Hint:
		t.say(record.HintMessage, s.Task.ID, t.voice.Say(wording.HintFor, title, t.showHint(&s, h))+"\n\n"+advice)
	case coaching.Example:
		s.Attempt.Scaffolding = planning.ShowExample
		t.helpWith(s.Paper)
		t.say(record.ExampleMessage, s.Task.ID, t.voice.Say(wording.ExampleFor, title)+"\n\n"+t.voice.Read(s.Task.Example))
	case coaching.Mentor:
		summary := fmt.Sprintf("Stuck on “%s”: %s, and nudges did not help. Likely cause: %s.",
			t.staffName(s.Task.Title), troubleWords[t.Watch.Episode.Trigger], cause)
		t.callMentor(s.Task.ID, summary, t.voice.Say(wording.MentorCalled, title))
	}
	if s.Open {
		t.Progress.Attempts[s.Task.ID] = s.Attempt
	}
	t.log(record.Decision{Kind: record.NudgeDecision, Nudge: &record.Nudge{
		TaskID: s.Task.ID, Trigger: string(trouble.Trigger), Cause: string(cause), Rung: string(rung),
	}})
	return nil
}

var troubleWords = map[coaching.Trigger]string{
	coaching.Idle: "no activity", coaching.Deadline: "a missed deadline",
	coaching.Failures: "failed attempts in a row", coaching.Hints: "many hints asked for",
}

func (t *turn) reminder(trouble coaching.Trouble, task *course.Task) string {
	title := t.voice.Name(task.Title)
	switch deadline := t.Deadline(task); {
	case trouble.Trigger != coaching.Deadline:
		return t.voice.Say(wording.Reminder, title)
	case 0 < deadline && deadline < t.At:
		return t.voice.Say(wording.OverdueSince, title, t.Profile.TimeZone.Format(deadline))
	default: // a mentor said so
		return t.voice.Say(wording.Overdue, title)
	}
}

// causeOf returns the likely cause, and the weak prerequisite if there is one.
func (t *turn) causeOf(s Sitting) (coaching.Cause, *course.Indicator) {
	var weak *course.Indicator
	for _, id := range s.Task.Indicators {
		if required := t.weakPrerequisite(s.Course, id); required != "" {
			weak = s.Course.Indicator(required)
		}
	}
	return t.Watch.Cause(coaching.Signs{WeakPrerequisite: weak != nil, Started: s.Attempt.StartedAt > 0}), weak
}

func (t *turn) weakPrerequisite(c *course.Course, indicator string) string {
	for _, required := range c.Indicator(indicator).Requires {
		if t.Model.Of(required).Weak() {
			return required
		}
	}
	return ""
}

var causeAdvice = map[coaching.Cause]wording.Phrase{
	coaching.Prerequisite: wording.AdviseBasics, coaching.Environment: wording.AdviseTools,
	coaching.Instructions: wording.AdviseAsking, coaching.Motivation: wording.AdviseSmallStep,
}

func (t *turn) advice(cause coaching.Cause, weak *course.Indicator) string {
	if cause == coaching.Prerequisite && weak != nil {
		return t.voice.Say(wording.AdviseSkill, t.voice.Name(weak.Title))
	}
	return t.voice.Say(causeAdvice[cause])
}

// callMentor opens the one stuck ticket, and tells the learner.
func (t *turn) callMentor(taskID, summary, message string) {
	if _, opened := t.openTicket(record.Ticket{Kind: record.StuckTicket, Summary: summary, TaskID: taskID}); opened {
		t.say(record.MentorMessage, taskID, t.withContact(message))
	}
}

func (t *turn) withContact(text string) string {
	if t.course.Contact == nil {
		return text
	}
	return text + " " + t.voice.Say(wording.Contact, t.voice.Read(t.course.Contact))
}

func (t *turn) missDeadline(e *Event) error {
	id := t.taskOf(e)
	if id == "" {
		return nil
	}
	if _, err := t.Sitting(t.courses, t.course, id, t.At); err != nil {
		return err
	}
	if !t.Progress.Tasks[id].Passed() {
		t.Watch.Raise(coaching.Trouble{Trigger: coaching.Deadline, TaskID: id})
	}
	return nil
}
