package domain

import (
	"stepwell/domain/authorship"
	"stepwell/domain/event"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// This file takes in the marks that come after a submission: from checks, the sandbox, the LLM or a mentor.

func takeInspection(s *step, r *record.Result) (news, error) {
	w, err := s.work(r.Effect.Subject.EvaluationID)
	if err != nil {
		return news{}, err
	}
	found := w.Inspected(r)
	s.Watch.Submitted(w.Snapshots, s.At)
	if !w.Pending() {
		// A mentor was quicker.
		s.save(w)
		return news{}, nil
	}
	if len(found.Faults) > 0 {
		return replan, makeVoid(s, w, found.Faults)
	}

	changed, err := raiseDoubt(s, w, authorship.Copied(found.Overlaps))
	if err != nil {
		return news{}, err
	}
	s.request(s.graders().JudgeProject(w, found))
	return news{changes: changed, markings: []grading.Marking{{Work: w}}}, nil
}

// makeVoid ends an attempt whose links did not open, at no cost to the learner.
func makeVoid(s *step, w grading.Work, faults []record.LinkFault) error {
	w.MakeVoid(faults)
	s.Progress.Refund(w.TaskID)
	s.Watch.FoundDeadLink()
	s.Watch.Failed(w.TaskID, s.Progress.Tasks[w.TaskID].Faults, s.course.Policy)
	if err := giveFeedback(s, grading.Marking{Work: w}, false); err != nil {
		return err
	}
	s.save(w)
	return nil
}

// A marker reads the result of an effect that was to mark some work. Its marking is nil if the work stays as it is.
type marker func(grading.Graders, grading.Work, *record.Result) (*grading.Marking, grading.Requests)

func takeMarks(s *step, r *record.Result, take marker) (news, error) {
	w, err := s.work(r.Effect.Subject.EvaluationID)
	if err != nil {
		return news{}, err
	}
	marking, requests := take(s.graders(), w, r)
	s.request(requests)
	if marking == nil {
		return news{}, nil
	}
	return news{markings: []grading.Marking{*marking}}, nil
}

func takeMentorMarks(s *step, e *event.Event, grade event.Grade) (news, error) {
	w, err := s.work(grade.EvaluationID)
	if err != nil {
		return news{}, err
	}
	if err := ticket.CheckSeen(w.Evaluation, grade.SeenRevision); err != nil {
		return news{}, err
	}
	marking, requests, err := grading.TakeMentorMarks(w, e, grade, s.history.Snapshot)
	if err != nil {
		return news{}, err
	}
	if err := checkModelVersion(s, grade.ExpectedVersion); err != nil {
		return news{}, err
	}
	s.request(requests)
	if grade.Comment != "" {
		s.say(feedback.FromMentor(w, s.mentor, grade.Comment, s.voice()))
	}
	ticket.NoteRuling(w.Evaluation, s.ruling(record.Marked))
	ticket.NoteHearing(w.Evaluation, record.AppealReply{Text: grade.Comment, From: s.mentor, At: s.At}, true)
	s.resolveTickets(ticket.About(record.AppealTicket, w.ID), record.Marked)
	return news{markings: []grading.Marking{marking}}, nil
}
