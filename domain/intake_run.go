package domain

import (
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/support"
)

// This file takes in a learner's trial run, and what the sandbox made of any program.

func startTrial(s *step, e *event.Event, run event.Run) (news, error) {
	find := findQuestion
	if run.CriterionID != "" {
		find = findCriterion
	}
	tried, err := find(s, e, run)
	if err != nil {
		return news{}, err
	}
	suite, err := tried.Suite(run.SkipTests, s.course, s.voice())
	if err != nil {
		return news{}, err
	}
	if err := s.Trials.Admit(s.At); err != nil {
		return news{}, err
	}
	// It has no patience, since the learner is waiting.
	s.start(record.Effect{
		Key:     support.Key(e.ID),
		Subject: record.Subject{TaskID: tried.TaskID},
		Run: &record.Run{
			Program: run.Code,
			Suite:   suite,
			Seed:    uint32(chance.Draw(s.Incarnation, e.ID)),
			At:      s.At,
			Trial:   &record.Trial{EventID: e.ID, Stdin: run.Stdin},
		},
	})
	return news{}, nil
}

// findQuestion takes a question as an open attempt asks it, or else from the newest version.
// So a learner can also go on trying one that they have handed in.
func findQuestion(s *step, e *event.Event, run event.Run) (attempt.Exercise, error) {
	id := run.QuestionID
	q, taskID, err := openQuestion(s, s.taskOf(e), id)
	if err != nil {
		return attempt.Exercise{}, err
	}
	if q == nil && s.course.HasQuestion(id) {
		q = s.course.Question(id)
		taskID, err = quizThatShows(s, id)
	}
	switch {
	case err != nil:
		return attempt.Exercise{}, err
	case q == nil:
		return attempt.Exercise{}, fault.Field("data.questionId", fault.UnknownID, "the course has no question %s", fault.Quote(id))
	}
	return attempt.ExerciseOfQuestion(q, taskID, s.UnderExam(s.course, id))
}

// openQuestion looks for a question in the open attempts, and first in that at one task. It returns nil if none asks it.
func openQuestion(s *step, firstTask, id string) (q *course.Question, taskID string, err error) {
	for _, taskID := range append([]string{firstTask}, s.Progress.Attempts.Tasks()...) {
		if slices.Contains(s.Progress.Attempts[taskID].Questions, id) && !isClosed(s, taskID) {
			sitting, err := s.sitting(taskID)
			if err != nil {
				return nil, "", err
			}
			return sitting.Question(id), taskID, nil
		}
	}
	return nil, "", nil
}

// quizThatShows returns a quiz in which the learner can read a question, or "" if it is only for practice.
// It refuses one whose quizzes have all yet to open.
func quizThatShows(s *step, questionID string) (string, error) {
	quizzes := s.course.QuizzesWith(questionID)
	for _, id := range quizzes {
		if !isClosed(s, id) {
			return id, nil
		}
	}
	if len(quizzes) == 0 {
		return "", nil
	}
	return "", s.Deadlines(s.course).Barrier(s.course.Task(quizzes[0]), s.At)
}

func isClosed(s *step, taskID string) bool {
	return s.Deadlines(s.course).ClosedUntil(taskID, s.At) > 0
}

func findCriterion(s *step, e *event.Event, run event.Run) (attempt.Exercise, error) {
	sitting, err := s.sitting(s.taskOf(e))
	if err != nil {
		return attempt.Exercise{}, err
	}
	task := sitting.Task
	if isClosed(s, task.ID) {
		return attempt.Exercise{}, s.Deadlines(s.course).Barrier(task, s.At)
	}
	return attempt.ExerciseOfCriterion(task, run.CriterionID, s.ExamInProgress(s.course, task.ID))
}

func takeRun(s *step, r *record.Result) (news, error) {
	if r.Effect.Run.Trial != nil {
		endTrial(s, r)
		return news{}, nil
	}
	return takeMarks(s, r, grading.Graders.TakeRun)
}

// endTrial answers the request that is waiting: with a program.Reply, or with the record.Failure that kept it from one.
func endTrial(s *step, r *record.Result) {
	s.out.Answer = &Answer{EventID: r.Effect.Run.Trial.EventID, Reply: r.Failure}
	if r.Failure == nil {
		s.out.Answer.Reply = s.Trials.End(r.Ran, r.Effect.Subject.TaskID, s.At, s.voice())
	}
}
