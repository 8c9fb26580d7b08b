package domain

import (
	"cmp"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

// Sitting returns a task as the learner would meet it now.
func (s *State) Sitting(courses course.Versions, newest *course.Course, taskID string, now calendar.Time) (attempt.Sitting, error) {
	if open, found := s.Progress.Attempts[taskID]; found {
		c, err := courses.Version(open.CourseVersion)
		if err != nil {
			return attempt.Sitting{}, err
		}
		return s.withHelp(attempt.Resume(c, newest, taskID, open, s.Voice(c)), newest, now), nil
	}
	if newest.Task(taskID) == nil {
		return attempt.Sitting{}, fault.New(fault.NotFound, "task_not_found", "there is no task %s for this learner", fault.Quote(taskID))
	}
	return s.newSitting(newest, taskID, planning.Plan{}, now), nil
}

// newSitting prepares an attempt. Only a made-up task takes its content from the plan.
func (s *State) newSitting(c *course.Course, taskID string, plan planning.Plan, now calendar.Time) attempt.Sitting {
	questions := plan.Questions
	if task := c.Task(taskID); task != nil {
		situation := planning.Situation{Course: c, Model: &s.Model, Steering: s.Reviews.Steering, Seed: s.Incarnation}
		questions = planning.Pick(situation, task)
	}
	outline := attempt.Outline{
		TaskID:    taskID,
		Number:    s.Progress.Tasks[taskID].Submitted + 1,
		Questions: questions,
		Explains:  s.Doubts.AskedIn(taskID),
		Study:     plan.Study,
		Seed:      s.Incarnation,
		Answered:  s.Model.Variants,
	}
	return s.withHelp(attempt.Prepare(c, outline, s.Voice(c), now), c, now)
}

// Reading returns the input for the learner's reading a task now, or all tasks for "", and whether it tells anything new.
func (s *State) Reading(taskID string, newest *course.Course) (Shown, bool) {
	shown := Shown{TaskID: taskID, CourseVersion: newest.Version}
	if open, found := s.Progress.Attempts[taskID]; found {
		shown.CourseVersion = open.CourseVersion
		if s.Progress.LastShown(taskID) == 0 {
			// The attempt itself says which version they know.
			return shown, false
		}
	}
	task := newest.Task(taskID)
	// An attempt from an earlier version may be at a quiz that has since become a lesson.
	isLesson := task != nil && task.Type == course.Lesson && shown.CourseVersion == newest.Version
	return shown, !isLesson && s.Progress.LastShown(taskID) < shown.CourseVersion
}

// PaperOf returns what the learner saw when they handed in an evaluation's work.
func (s *State) PaperOf(courses course.Versions, e *record.Evaluation) (attempt.Paper, error) {
	c, err := courses.Version(e.CourseVersion)
	if err != nil {
		return attempt.Paper{}, err
	}
	return attempt.PaperOf(c, e, s.Voice(c)), nil
}

// taskOf returns the task that an event is about, which is the current one unless it names another.
func (s *State) taskOf(e *event.Event) string { return cmp.Or(e.TaskID, s.Progress.Current) }

func (s *step) sitting(taskID string) (attempt.Sitting, error) {
	return s.Sitting(s.courses, s.course, taskID, s.At)
}

// sittingFor returns the attempt that an event is about, if the learner may work on it.
func sittingFor(s *step, e *event.Event) (attempt.Sitting, error) {
	id := s.taskOf(e)
	if id == "" {
		return attempt.Sitting{}, fault.New(fault.Conflict, "no_current_task", "no task is assigned, so the event needs a taskId")
	}
	sitting, err := s.sitting(id)
	if err != nil {
		return attempt.Sitting{}, err
	}
	if barrier := s.Deadlines(s.course).Barrier(sitting.Task, s.At); barrier != nil {
		return attempt.Sitting{}, barrier
	}
	return sitting, sitting.CheckCurrent(e)
}

// sittingToHandIn is sittingFor for work that is to be marked, which must be what the learner was shown.
func sittingToHandIn(s *step, e *event.Event) (attempt.Sitting, error) {
	sitting, err := sittingFor(s, e)
	if err != nil {
		return attempt.Sitting{}, err
	}
	version := s.Progress.LastShown(sitting.Task.ID)
	mayBeStale := e.CourseVersion == nil && 0 < version && version < sitting.Course.Version
	if !mayBeStale || sitting.Task.Type == course.Lesson {
		return sitting, nil
	}
	shown, err := s.courses.Version(version)
	if err != nil {
		return attempt.Sitting{}, err
	}
	return sitting, sitting.CheckShown(shown)
}
