package domain

import (
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// This file takes in who the learner is, and whether their clocks run.

func enrol(s *step, e enrolment.Enrolment) news {
	s.Format = stateFormat
	s.CourseID = s.course.ID
	s.EnrolledAt = s.At
	s.Enrolment = e
	s.ModelVersion = 1
	s.Watch.Saw(s.At)
	return news{changes: release(s)}
}

func updateProfile(s *step, e *event.Event, update event.ProfileUpdate) (news, error) {
	if s.MovesDates(update) {
		s.Deadlines(s.course).BeforeChange(e.FromStaff(), s.At)
	}
	if err := s.Update(update, e.FromStaff(), s.course); err != nil {
		return news{}, err
	}
	if e.FromRoster {
		s.NoteCorrections(update)
	}
	var moved changes
	if update.StartsAt != nil && s.Hold.FollowsStart(s.StartsAt, s.At) {
		moved = release(s)
	}
	// The next action has to be told in the learner's new language and time zone.
	if s.Progress.Current == "" {
		return replan, nil
	}
	current, err := s.sitting(s.Progress.Current)
	if err != nil {
		return news{}, err
	}
	s.Progress.Reword(current.Paper, s.audience())
	return news{changes: moved.and(changes{replan: update.Goals != nil || update.StartsAt != nil})}, nil
}

func pause(s *step, _ *event.Event, data event.Pause) (news, error) {
	return news{}, s.Hold.Pause(data.Until, s.At)
}

func withdraw(s *step, _ *event.Event) (news, error) {
	s.Hold.Withdraw()
	s.resolveTickets(ticket.LearnerStuck, record.Withdrew)
	return replan, nil
}

func resume(s *step, e *event.Event, _ event.Pause) (news, error) {
	if !s.Hold.On() {
		return news{}, nil
	}
	if err := s.Hold.CheckResume(e.FromStaff()); err != nil {
		return news{}, err
	}
	// Even a learner whose start is still to come needs a plan that no longer says that they are withdrawn.
	return news{changes: release(s).and(replan.changes)}, nil
}

// release starts the learner's clocks afresh, unless their start is still to come.
func release(s *step) changes {
	s.Hold.Release(s.StartsAt, s.At)
	if s.Hold.On() {
		return changes{}
	}
	s.Watch.Restart(s.At)
	s.Reviews.Restart(s.At)
	return changes{replan: true}
}
