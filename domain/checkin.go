package domain

import (
	"maps"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/coaching"
	"stepwell/domain/ticket"
)

// checkIn nudges a learner who is stuck, and books every timer that they need from here on.
func checkIn(s *step) error {
	s.Overdue = !s.Hold.On() && s.Deadlines(s.course).Overdue(s.At)
	timers := calendar.Times{"resume": s.Hold.EndsAt()}
	if !s.Hold.On() {
		next, err := nudgeIfStuck(s)
		if err != nil {
			return err
		}
		if next == 0 {
			next = fallsBehindAt(s)
		}
		timers = calendar.Times{"check-in": next, "replan": s.Progress.ReplanAt, "review": nextReview(s)}
	}
	maps.DeleteFunc(timers, func(_ string, due calendar.Time) bool { return due == 0 })
	s.out.Timers = timers
	return nil
}

// fallsBehindAt returns when the learner's next deadline will have passed, or zero.
// Staff must see that even of a learner who is not nudged.
func fallsBehindAt(s *step) calendar.Time {
	if s.Overdue {
		return 0
	}
	deadline, _ := s.Deadlines(s.course).Next(s.At)
	if deadline == 0 {
		return 0
	}
	return deadline + 1
}

// nudgeIfStuck returns when to look again, or zero. It gives one nudge at most, so an outage leaves no backlog.
func nudgeIfStuck(s *step) (calendar.Time, error) {
	if s.Progress.Current == "" || s.Progress.Awaiting() {
		// They have nothing to do, or are waiting on us.
		return 0, nil
	}
	trouble, due := nextTrouble(s)
	if !due.ReachedBy(s.At) {
		return due, nil
	}
	visits, until := s.Watch.Look(trouble, s.At)
	s.start(visits...)
	if until > 0 {
		return until, nil
	}
	if err := nudge(s, trouble); err != nil {
		return 0, err
	}
	_, due = nextTrouble(s)
	return due, nil
}

func nextTrouble(s *step) (coaching.Trouble, calendar.Time) {
	deadline, task := s.Deadlines(s.course).Next(s.Watch.DeadlinesUpTo)
	return s.Watch.Due(coaching.Situation{
		Policy:       s.course.Policy,
		Zone:         s.Zone(s.course),
		CurrentTask:  s.Progress.Current,
		Deadline:     deadline,
		DeadlineTask: task,
		Now:          s.At,
	})
}

// nudge takes the next rung of the ladder, and gives the help that stands on it.
func nudge(s *step, trouble coaching.Trouble) error {
	if gone := !s.Progress.Attempts.Has(trouble.TaskID) && s.course.Task(trouble.TaskID) == nil; gone {
		trouble.TaskID = s.Progress.Current
	}
	sitting, err := s.sitting(trouble.TaskID)
	if err != nil {
		return err
	}
	hint, _ := sitting.NextHint("")
	rung := s.Watch.Climb(trouble, coaching.Offers{Hint: hint.Fresh, Example: sitting.HasExample()}, s.At)
	if rung == "" {
		return nil
	}
	weak := s.Model.WeakPrerequisite(sitting.Course, sitting.Task.Indicators)
	n := coaching.Nudge{
		Trouble:          trouble,
		Rung:             rung,
		Task:             sitting.Task,
		Cause:            s.Watch.Cause(coaching.Signs{WeakPrerequisite: weak != nil, Started: sitting.Attempt.Started()}),
		WeakPrerequisite: weak,
		Deadline:         s.Deadlines(s.course).Of(sitting.Task.ID),
		Hint:             hint.Text,
	}

	message := n.Message(s.voice(), s.Zone(s.course), s.At)
	switch rung {
	case coaching.Reminder:
		s.say(message)
	case coaching.Hint:
		s.Model.NoteHelp(sitting.ShowHint(hint), s.At)
		s.say(message)
	case coaching.Example:
		s.Model.NoteHelp(sitting.Scaffold(attempt.ShowExample), s.At)
		s.say(message)
	case coaching.Mentor:
		s.callMentor(ticket.Stuck(n.Task.ID, string(s.Watch.Episode.Trigger), string(n.Cause), s.Watch.Summary(n, s.staff())), message)
	}
	s.Progress.Attempts.Update(sitting)
	s.log(n.Decision())
	return nil
}
