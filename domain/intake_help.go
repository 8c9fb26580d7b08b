package domain

import (
	"cmp"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// This file takes in a learner's requests for help: hints, steps and solutions.

// StepReply is a step that was just shown or answered.
type StepReply struct {
	QuestionID string
	Step       *course.Step
	Voice      wording.Voice
	// Mark is nil unless it was answered.
	Mark *grading.StepMark
}

func showHint(s *step, e *event.Event, request event.HintRequest) (news, error) {
	sitting, err := sittingForHelp(s, e, request.QuestionID, request.EvaluationID)
	if err != nil {
		return news{}, err
	}
	hint, found := countHint(s, &sitting, request.QuestionID)
	if found {
		s.Model.NoteHelp(sitting.ShowHint(hint), s.At)
	}
	if !sitting.HandedIn {
		s.Progress.Attempts.Start(sitting, s.At)
	}
	if !hint.Fresh {
		if asked, err := hintFromTutor(s, e, sitting); asked || err != nil {
			return news{}, err
		}
	}
	s.out.Hint = cmp.Or(s.voice().Read(hint.Text), s.voice().Say(wording.GeneralHint))
	message := record.Message{Kind: record.HintMessage, TaskID: sitting.Task.ID, Text: s.out.Hint}
	message.QuestionID = request.QuestionID
	if hint.Step != nil {
		s.out.Step = &StepReply{QuestionID: request.QuestionID, Step: hint.Step, Voice: s.voice()}
		// A step's prompt means nothing away from its question.
		message.Text = sitting.Heading(request.QuestionID, s.voice()) + "\n\n" + message.Text
	}
	s.say(message)
	return news{}, nil
}

// countHint counts a request for a hint toward being stuck, and returns the hint that is due.
func countHint(s *step, sitting *attempt.Sitting, questionID string) (attempt.Hint, bool) {
	hint, found := sitting.AskForHint(questionID)
	if !sitting.HandedIn {
		s.Watch.AskedForHints(sitting.Task.ID, sitting.Attempt.HintsAsked, s.course.Policy)
	}
	return hint, found
}

// takeHint returns a question's next hint or step, which then counts as shown, or false if there is none that is fit to give.
func takeHint(s *step, q *course.Question, fit func(attempt.Hint) bool) (attempt.Hint, bool) {
	guide := s.guide(s.course, s.At)
	hint, found := guide.Next(q)
	if !found || !fit(hint) {
		return attempt.Hint{}, false
	}
	s.Model.NoteHelp(guide.Show(hint), s.At)
	return hint, true
}

func answerStep(s *step, e *event.Event, given event.StepAnswer) (news, error) {
	sitting, err := sittingWithQuestion(s, e, given.QuestionID, given.EvaluationID)
	if err != nil {
		return news{}, err
	}
	q := sitting.Question(given.QuestionID)
	asked, err := sitting.StepToAnswer(q, given.StepID)
	if err != nil {
		return news{}, err
	}
	mark, err := grading.MarkStep(sitting.Course, asked, given.Answer, s.voice())
	if err != nil {
		return news{}, fault.FieldError("data.answer", err)
	}
	s.Model.NoteHelp(sitting.NoteStep(q, asked.ID, mark.Correct), s.At)
	if sitting.Open {
		s.Progress.Attempts.Start(sitting, s.At)
	}
	s.out.Step = &StepReply{QuestionID: q.ID, Step: asked, Voice: s.voice(), Mark: &mark}
	return news{}, nil
}

// showSolution always solves a question as it was handed in, so a template's next numbers are still the learner's to work out.
func showSolution(s *step, _ *event.Event, request event.SolutionRequest) (news, error) {
	id := request.QuestionID
	if s.examHidesSolution(s.course, id) {
		return news{}, attempt.ExamRefusal(id)
	}
	w, err := workToSolve(s, request)
	if err != nil {
		return news{}, err
	}
	q, values := w.Question(id), w.Mark(id).Values
	if q.Solution == nil {
		return news{}, fault.New(fault.Conflict, "solution_locked", "%q has no worked solution", id)
	}
	if !s.SolutionOpen(s.course, w.Evaluation, q) {
		return news{}, planning.SolutionLocked(s.course.Policy, id)
	}
	s.Model.NoteSolution(&q.Metadata, values)
	s.Model.NoteHelp(mastery.Help{Questions: []*course.Question{q}}, s.At)
	skipSolved(s, id)
	s.out.Solution = s.voice().Read(q.Solution)
	return replan, nil
}

// skipSolved moves the learner past the variants of a template whose solutions they have read.
func skipSolved(s *step, questionID string) {
	if len(s.Model.Solved[questionID]) == 0 || !s.course.HasQuestion(questionID) {
		return
	}
	q := s.course.Question(questionID)
	s.Model.SkipSolved(&q.Metadata, func(nth int) course.Values { return attempt.ValuesFor(q, s.Incarnation, nth) })
}
