package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// This file takes in the work that a learner hands in, and what they say of its marks.

func completeQuiz(s *step, e *event.Event, quiz event.Quiz) (news, error) {
	sitting, err := sittingToHandIn(s, e)
	if err != nil {
		return news{}, err
	}
	if err := sitting.CheckQuiz(); err != nil {
		return news{}, err
	}
	marks, err := grading.MarkQuiz(sitting.Questions, quiz.Answers, "data.answers", s.voice())
	if err != nil {
		return news{}, err
	}
	s.Progress.Place(sitting.Paper, marks)
	s.Doubts.Answered(sitting.Task.ID)
	s.Model.NoteHelp(sitting.HelpOnShow(), s.At)
	sitting.ForgetHelp(marks)
	marking := grading.HandInQuiz(sitting, marks, handIn(s, e, sitting), &s.Model, s.course)
	for _, q := range sitting.Questions {
		skipSolved(s, q.ID)
	}
	s.request(s.graders().JudgeAnswers(marking.Work))
	return news{changes: changes{replan: true}, markings: []grading.Marking{marking}}, nil
}

func submitTask(s *step, e *event.Event, submission event.Submission) (news, error) {
	sitting, err := sittingToHandIn(s, e)
	if err != nil {
		return news{}, err
	}
	if err := sitting.CheckSubmission(submission); err != nil {
		return news{}, err
	}
	if sitting.Task.Type == course.Project {
		return submitProject(s, e, sitting, submission)
	}
	s.Progress.Submit(sitting, "", s.At)
	s.Progress.Conclude(sitting.Task, true)
	return news{changes: changes{replan: true}, lesson: &sitting.Paper}, nil
}

func submitProject(s *step, e *event.Event, sitting attempt.Sitting, submission event.Submission) (news, error) {
	handed, err := grading.ReadDeliverables(sitting.Task, submission.Deliverables, "data.deliverables")
	if err != nil {
		return news{}, err
	}
	s.Model.NoteHelp(sitting.HelpOnShow(), s.At)
	w := grading.HandInProject(sitting, handIn(s, e, sitting), &s.Model)
	s.Owed = s.Owed.With(w.TaskID, false)
	s.start(s.graders().Inspect(w, handed))
	s.save(w)
	return replan, nil
}

// handIn closes the attempt at a quiz or a project, and returns the receipt that its evaluation starts from.
func handIn(s *step, e *event.Event, sitting attempt.Sitting) grading.Receipt {
	receipt := grading.Receipt{
		EvaluationID: s.newID(record.EvaluationPrefix),
		EventID:      e.ID,
		At:           s.At,
		Locale:       s.voice().Locale,
		Deadline:     s.Deadlines(s.course).Of(sitting.Task.ID),
		Assigned:     sitting.Task.ID == s.Progress.Current,
		Expected:     expectedScore(s, sitting),
		Revises:      s.Progress.Revised(sitting.Task),
		Retakes:      s.Take.Number,
	}
	s.Progress.Submit(sitting, receipt.EvaluationID, s.At)
	return receipt
}

func viewFeedback(s *step, _ *event.Event, view event.FeedbackView) (news, error) {
	if s.Take.BeganAfter(view.EvaluationID) {
		// They may read it, but it is no longer kept track of.
		return news{}, nil
	}
	w, err := s.work(view.EvaluationID)
	if err != nil {
		return news{}, err
	}
	if firstTime := w.Viewed(s.At); firstTime {
		s.save(w)
	}
	return news{}, nil
}

func appeal(s *step, _ *event.Event, data event.Appeal) (news, error) {
	w, err := s.work(data.EvaluationID)
	if err != nil {
		return news{}, err
	}
	if err := ticket.NoteAppeal(w.Evaluation, data.Text); err != nil {
		return news{}, err
	}
	if err := s.Tickets.CheckAppeal(w.ID); err != nil {
		return news{}, err
	}
	s.save(w)
	s.saveTicket(s.Tickets.Raise(ticket.Appeal(w.Evaluation, s.staff().Name(w.Task.Title)), s.newID, s.At), nil)
	return news{}, nil
}
