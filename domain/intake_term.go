package domain

import (
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file takes in how staff run a term: extensions, announcements, and putting the course away.

func extendDeadline(s *step, e *event.Event, extension event.Extension) (news, error) {
	if e.TaskID == "" {
		return news{}, fault.Field("taskId", fault.Required, "must name the task whose deadline is extended")
	}
	task := s.course.Task(e.TaskID)
	if task == nil {
		return news{}, fault.New(fault.NotFound, "task_not_found", "the course has no task %s", fault.Quote(e.TaskID))
	}
	deadlines := s.Deadlines(s.course)
	before := deadlines.Of(task.ID)
	if err := deadlines.Extend(task, extension.Due); err != nil {
		return news{}, err
	}
	deadline := deadlines.Of(task.ID)
	if deadline != before && !s.Progress.Passed(task.ID) && !s.Hold.Withdrawn() {
		s.say(s.audience().Extended(task, deadline, s.mentor))
	}
	s.Watch.Extended(task.ID, s.At)
	return news{}, redate(s, task.ID)
}

// redate has the work that was handed in before an extension count as on time too.
func redate(s *step, taskID string) error {
	attempts, err := s.history.Attempts(taskID)
	if err != nil {
		return err
	}
	deadline := s.Deadlines(s.course).Of(taskID)
	for _, e := range attempts {
		if !e.Late || grading.IsLate(e.At, deadline) {
			continue
		}
		w, err := s.work(e.ID)
		if err != nil {
			return err
		}
		w.Redate(deadline)
		s.save(w)
	}
	return nil
}

func announce(s *step, _ *event.Event, announcement event.Note) (news, error) {
	if !s.Hold.Withdrawn() {
		s.say(record.Message{Kind: record.AnnouncementMessage, Text: announcement.Text, From: s.mentor})
	}
	return news{}, nil
}

func closeCourse(s *step, _ *event.Event) (news, error) {
	s.Hold.Archive(true)
	return replan, nil
}

// reopenCourse leaves a learner with the hold that they had, if any.
func reopenCourse(s *step, _ *event.Event) (news, error) {
	if !s.Hold.Archived {
		return news{}, nil
	}
	s.Hold.Archive(false)
	if !s.Hold.On() {
		release(s)
	}
	return replan, nil
}
