package domain

import (
	"slices"

	"stepwell/domain/course"
)

// ExamInProgress reports whether a task is an exam that the learner has yet to pass, or is taking again.
// Failing does not end one, since attempts always come back. The diagnostic alone is never taken twice.
func (s *State) ExamInProgress(newest *course.Course, taskID string) bool {
	task := newest.Task(taskID)
	if task == nil || !task.Exam {
		return false
	}
	if taskID == newest.Diagnostic {
		return s.Progress.DiagnosticPending(newest)
	}
	return !s.Progress.Passed(taskID) || s.Progress.Attempts.Has(taskID)
}

// UnderExam reports whether a question belongs to an exam in progress, so that no task gives help on it.
func (s *State) UnderExam(newest *course.Course, questionID string) bool {
	inProgress := func(taskID string) bool { return s.ExamInProgress(newest, taskID) }
	return slices.ContainsFunc(newest.ExamsWith(questionID), inProgress)
}

// examHidesSolution is UnderExam for a question's solution. A learner who has failed every attempt
// has handed the exam in for now, so policy.solutions decides until another attempt opens.
func (s *State) examHidesSolution(newest *course.Course, questionID string) bool {
	hides := func(taskID string) bool {
		isOverForNow := s.Progress.FailedEveryAttempt(newest.Policy, taskID) && !s.Progress.Attempts.Has(taskID)
		return s.ExamInProgress(newest, taskID) && !isOverForNow
	}
	return slices.ContainsFunc(newest.ExamsWith(questionID), hides)
}
