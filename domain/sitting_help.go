package domain

import (
	"cmp"
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

// This file finds the attempt that a request for help is about, which may have been handed in.

func (s *State) guide(newest *course.Course, now calendar.Time) attempt.Guide {
	underExam := func(questionID string) bool { return s.UnderExam(newest, questionID) }
	return attempt.Guide{Guidance: s.Guidance, Tutored: s.Tutored, UnderExam: underExam, Now: now}
}

// withHelp tells a sitting what help the learner has had, and may have.
func (s *State) withHelp(sitting attempt.Sitting, newest *course.Course, now calendar.Time) attempt.Sitting {
	// A task may have been made an exam since its attempt opened.
	sitting.Exam = sitting.Task.Exam || s.ExamInProgress(newest, sitting.Task.ID)
	sitting.Guide = s.guide(newest, now)
	return sitting
}

// Revisit returns the sitting of work that the learner has handed in.
func (s *State) Revisit(newest *course.Course, w grading.Work, now calendar.Time) attempt.Sitting {
	return attempt.Revisit(w.Paper, w.Evaluation, s.guide(newest, now))
}

// SolutionOpen reports whether the learner may read the solution of a question of some work that they handed in.
func (s *State) SolutionOpen(newest *course.Course, e *record.Evaluation, q *course.Question) bool {
	if q.Solution == nil || s.examHidesSolution(newest, q.ID) {
		return false
	}
	mark := e.Mark(q.ID)
	wrong := !mark.Skipped && mark.Judgement != nil && mark.Judgement.Score < 1
	try := planning.Try{TaskID: e.TaskID, QuestionID: q.ID, Wrong: wrong}
	return s.Model.HasSolution(&q.Metadata, mark.Values) || s.Progress.Unlocks(newest, try)
}

// ShowsSolution reports whether a solution stands beside its question, which it does once the learner has asked for it.
func (s *State) ShowsSolution(newest *course.Course, sitting attempt.Sitting, q *course.Question) bool {
	isHidden := sitting.Exam || s.examHidesSolution(newest, q.ID)
	return !isHidden && s.Model.HasSolution(&q.Metadata, sitting.Attempt.Values[q.ID])
}

// sittingForHelp returns the attempt that a hint is asked for in, on a question or on the whole task for "".
func sittingForHelp(s *step, e *event.Event, questionID, evaluationID string) (attempt.Sitting, error) {
	if questionID != "" {
		return sittingWithQuestion(s, e, questionID, evaluationID)
	}
	sitting, err := sittingFor(s, e)
	if sitting.Exam || s.ExamInProgress(s.course, s.taskOf(e)) {
		return attempt.Sitting{}, attempt.ExamRefusal(s.taskOf(e))
	}
	return sitting, err
}

// sittingWithQuestion returns the work that the request names, or else the attempt that the event is
// about. If that cannot give help with the question, it is the last work that had it.
func sittingWithQuestion(s *step, e *event.Event, questionID, evaluationID string) (attempt.Sitting, error) {
	if s.UnderExam(s.course, questionID) {
		return attempt.Sitting{}, attempt.ExamRefusal(questionID)
	}
	if evaluationID == "" {
		sitting, refusal := presentSittingWith(s, e, questionID)
		// An event that names its attempt or its version means no other.
		if refusal == nil || e.Attempt != nil || e.CourseVersion != nil {
			return sitting, refusal
		}
		answers, err := answersTo(s, questionID)
		if err != nil || len(answers) == 0 {
			return attempt.Sitting{}, cmp.Or(err, refusal)
		}
		evaluationID = answers[0].EvaluationID
	}
	w, err := workWith(s, evaluationID, questionID)
	if err != nil {
		return attempt.Sitting{}, err
	}
	return s.Revisit(s.course, w, s.At), nil
}

func presentSittingWith(s *step, e *event.Event, questionID string) (attempt.Sitting, error) {
	sitting, err := sittingFor(s, e)
	switch {
	case err != nil:
		return attempt.Sitting{}, err
	case sitting.Question(questionID) == nil:
		return attempt.Sitting{}, notAsked(questionID)
	case sitting.Exam:
		return attempt.Sitting{}, attempt.ExamRefusal(questionID)
	default:
		return sitting, nil
	}
}

// workWith opens an evaluation that must have a question.
func workWith(s *step, evaluationID, questionID string) (grading.Work, error) {
	w, err := s.work(evaluationID)
	if err == nil && w.Question(questionID) == nil {
		return grading.Work{}, notAsked(questionID)
	}
	return w, err
}

// workToSolve returns the work that a request names, or else the last that unlocks the solution, or else the last of all.
func workToSolve(s *step, request event.SolutionRequest) (grading.Work, error) {
	id := request.QuestionID
	if request.EvaluationID != "" {
		return workWith(s, request.EvaluationID, id)
	}
	if !s.course.HasQuestion(id) {
		return grading.Work{}, fault.Field("data.questionId", fault.UnknownID, "there is no question %s", fault.Quote(id))
	}
	answers, err := answersTo(s, id)
	if err != nil || len(answers) == 0 {
		return grading.Work{}, cmp.Or(err, planning.SolutionLocked(s.course.Policy, id))
	}
	unlocks := func(p record.Evidence) bool {
		wrong := p.Kind != record.Skipped && p.Score < 1
		return s.Progress.Unlocks(s.course, planning.Try{TaskID: p.TaskID, QuestionID: id, Wrong: wrong})
	}
	chosen := max(0, slices.IndexFunc(answers, unlocks))
	return workWith(s, answers[chosen].EvaluationID, id)
}

// answersTo returns a piece of evidence for each time that a question was handed in, the last first.
func answersTo(s *step, questionID string) ([]record.Evidence, error) {
	if s.Model.LastSeen(questionID) == 0 || !s.course.HasQuestion(questionID) {
		return nil, nil
	}
	var answers []record.Evidence
	only := mastery.Selection{QuestionID: questionID, Indicators: s.course.Metadata(questionID).Indicators[:1]}
	err := s.history.Submissions(only, func(submission []record.Evidence) {
		answers = append(answers, mastery.Live(submission)...)
	})
	slices.Reverse(answers)
	return answers, err
}

func notAsked(questionID string) error {
	return fault.Field("data.questionId", fault.UnknownID, "%s is not a question of this attempt", fault.Quote(questionID))
}
