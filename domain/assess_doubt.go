package domain

import (
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// This file raises and clears the doubts about whose work a project is.

// raiseDoubt puts a project in doubt if there are signals that were not cleared before, and shows them to a mentor.
func raiseDoubt(s *step, w grading.Work, signals []record.Signal) (changes, error) {
	if len(signals) == 0 {
		return changes{}, nil
	}
	attempts, err := s.history.Attempts(w.TaskID)
	if err != nil {
		return changes{}, err
	}
	if raised := s.Doubts.Raise(w.Evaluation, signals, attempts); !raised {
		return changes{}, nil
	}
	// The new ticket takes the place of one on an earlier draft.
	s.resolveTickets(ticket.OnTask(record.AuthorshipTicket, w.TaskID), record.Replaced)
	s.openTicket(ticket.Authorship(w.Evaluation, s.staff().Name(w.Task.Title)))
	return changes{replan: true}, nil
}

// clearDoubt gives a project's evidence its full strength back. Its ticket is for a mentor to close.
func clearDoubt(s *step, evaluationID string) error {
	w, err := s.work(evaluationID)
	if err != nil {
		return err
	}
	if cleared := s.Doubts.Clear(w.Evaluation); !cleared {
		return nil
	}
	return reweigh(s, w)
}

// reweigh saves a project whose doubt has changed, and gives its evidence the strength that is due now.
func reweigh(s *step, w grading.Work) error {
	if w.Weighed() {
		if err := weighProject(s, w); err != nil {
			return err
		}
	}
	s.save(w)
	return nil
}
