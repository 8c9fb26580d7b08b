package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/dialogue"
	"stepwell/domain/event"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file finds what a turn in a dialogue with the tutor is about.

// topicFor returns what a turn is about. Unless the turn says otherwise, a learner who has not
// begun another attempt means the work that they last handed in.
func topicFor(s *step, e *event.Event, turn event.Turn) (*dialogue.Topic, error) {
	taskID := s.taskOf(e)
	meansPresent := e.Attempt != nil || turn.Draft != nil || turn.Review || s.Progress.Attempts[taskID].Started()
	if turn.EvaluationID == "" && !meansPresent {
		last, err := lastWork(s, taskID)
		if err != nil {
			return nil, err
		}
		if last != nil && (turn.QuestionID == "" || last.Question(turn.QuestionID) != nil) {
			turn.EvaluationID = last.ID
		}
	}
	if turn.EvaluationID != "" {
		return topicOfWork(s, turn.EvaluationID, turn.QuestionID)
	}
	sitting, err := sittingForHelp(s, e, "", "")
	if err != nil {
		return nil, err
	}
	return topicOfAttempt(s, sitting, turn.QuestionID)
}

// topicOfResult returns the topic of a turn as it stands by now. Its attempt may have been handed in meanwhile.
func topicOfResult(s *step, r *record.Result) (*dialogue.Topic, error) {
	subject := r.Effect.Subject
	evaluationID := subject.EvaluationID
	if past := s.Progress.Tasks[subject.TaskID]; evaluationID == "" && past.Submitted >= subject.Attempt {
		evaluationID = past.Evaluation
	}
	if evaluationID != "" {
		return topicOfWork(s, evaluationID, r.Effect.Tutor.QuestionID)
	}
	sitting, err := s.sitting(subject.TaskID)
	if err != nil {
		return nil, err
	}
	return topicOfAttempt(s, sitting, r.Effect.Tutor.QuestionID)
}

func topicOfWork(s *step, evaluationID, questionID string) (*dialogue.Topic, error) {
	w, err := s.work(evaluationID)
	if err != nil {
		return nil, err
	}
	return newTopic(s, s.Revisit(s.course, w, s.At), questionID, &w)
}

func topicOfAttempt(s *step, sitting attempt.Sitting, questionID string) (*dialogue.Topic, error) {
	last, err := lastWork(s, sitting.Task.ID)
	if err != nil {
		return nil, err
	}
	return newTopic(s, sitting, questionID, last)
}

// newTopic refuses a question that the sitting does not have, and all that belongs to an exam.
func newTopic(s *step, sitting attempt.Sitting, questionID string, last *grading.Work) (*dialogue.Topic, error) {
	switch taskID := sitting.Task.ID; {
	case sitting.Exam || s.ExamInProgress(s.course, taskID):
		return nil, attempt.ExamRefusal(taskID)
	case questionID != "" && sitting.Question(questionID) == nil:
		return nil, notAsked(questionID)
	case questionID != "" && sitting.Withholds(questionID):
		return nil, attempt.ExamRefusal(questionID)
	}
	earlier, err := s.history.Exchanges(sitting.Task.ID, questionID, dialogue.ExchangesMax)
	return &dialogue.Topic{
		Sitting:    sitting,
		QuestionID: questionID,
		LastWork:   last,
		Earlier:    earlier,
		Voice:      s.voice(),
		CanRead:    func(lesson *course.Task) bool { return !sitsExam(s) && canRead(s, lesson) },
	}, err
}

// lastWork returns nil if nothing has been handed in for the task.
func lastWork(s *step, taskID string) (*grading.Work, error) {
	id := s.Progress.Tasks[taskID].Evaluation
	if id == "" {
		return nil, nil
	}
	w, err := s.work(id)
	return &w, err
}
