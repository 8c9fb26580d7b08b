package domain

import (
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/support"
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

// sitsExam reports whether the learner's current task is an exam. They then get no help from the LLM or the lessons.
func sitsExam(s *step) bool { return s.ExamInProgress(s.course, s.Progress.Current) }

// refuseExamHelp refuses a question about an exam's questions. A learner can always reach a person.
func refuseExamHelp(s *step, question string) error {
	words := support.Read(question)
	if words.WantsPerson() || words.LosesHeart() {
		return nil
	}
	// The record itself refuses to go through a question of an exam that was failed.
	fromRecord, err := answerFromRecord(s, question)
	if err != nil {
		return err
	}
	// Until the learner has begun the exam, "question 2" is one of the quiz that they have just handed in.
	looksBack := fromRecord != nil && ownResults(s).HasWork() && !s.Progress.Attempts[s.Progress.Current].Started()
	if sitsExam(s) && words.SeeksAnswers() && !looksBack {
		return attempt.ExamRefusal(s.Progress.Current)
	}
	return refusePastedExam(s, question)
}

// refusePastedExam refuses a text that gives a question of an exam nearly word for word.
func refusePastedExam(s *step, text string) error {
	var examined []*course.Question
	for _, id := range s.course.QuestionIDs() {
		if s.UnderExam(s.course, id) {
			examined = append(examined, attempt.NextVariant(s.course.Question(id), s.Incarnation, s.Model.Variants[id]))
		}
	}
	if pasted := support.Pasted(text, examined); len(pasted) > 0 {
		return attempt.ExamRefusal(pasted[0].ID)
	}
	return nil
}

// mayAskLLM reports whether the LLM may write to the learner now. While they sit an exam it may not, on any subject.
func mayAskLLM(s *step) bool { return s.llm && !sitsExam(s) }
