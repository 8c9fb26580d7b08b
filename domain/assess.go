package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// assess draws the consequences of what an input has brought: evidence, a new model, outcomes and feedback.
func assess(s *step, n news) (changes, error) {
	changed := n.changes
	if n.lesson != nil {
		changed = changed.and(pass(s, *n.lesson))
	}
	if err := weigh(s, n.markings); err != nil {
		return changes{}, err
	}
	for _, marking := range n.markings {
		settled, err := settle(s, marking)
		if err != nil {
			return changes{}, err
		}
		changed = changed.and(settled)
	}
	for _, w := range n.reweighed {
		if err := reweigh(s, w); err != nil {
			return changes{}, err
		}
	}
	for i := range n.evidence {
		n.evidence[i].ID = s.newID(record.EvidencePrefix)
	}
	if err := admit(s, grading.Findings{Pieces: n.evidence}); err != nil {
		return changes{}, err
	}
	finished, err := finishRegrade(s)
	if len(s.out.Evidence) > 0 {
		changed.replan = true
	}
	return changed.and(finished), err
}

// settle follows up marks that were just weighed, and concludes the work once none is awaited.
// A first marking, a late one and a correction all go this way.
func settle(s *step, m grading.Marking) (changes, error) {
	advise(s, m)
	if !m.Complete() {
		if m.Regrade != nil {
			tell(s, m, false)
		}
		s.save(m.Work)
		return changes{}, nil
	}
	hadOutcome := !m.Pending()
	changed, err := conclude(s, m.Work)
	if err != nil {
		return changes{}, err
	}
	if err := giveFeedback(s, m, hadOutcome); err != nil {
		return changes{}, err
	}
	s.save(m.Work)
	return changed, nil
}

// conclude gives complete work its outcome, or changes the one that it had.
func conclude(s *step, w grading.Work) (changes, error) {
	first := w.Pending()
	passedBefore := w.Outcome == record.Pass
	passes := w.Passes()
	if first {
		s.Progress.Conclude(w.Task, passes)
	} else if err := correct(s, w); err != nil {
		return changes{}, err
	}
	past := s.Progress.Tasks[w.TaskID]
	w.Conclude(grading.Standing{AttemptsUsed: past.Used, Model: &s.Model, Misconceptions: s.Misconceptions})
	s.resolveTickets(ticket.About(record.GradingTicket, w.ID), record.Marked)

	if w.Copied {
		// It is to be done again, which takes an attempt and no teaching.
		s.Progress.RenewAll(s.At)
		return changes{replan: true}, nil
	}
	if first && !passes {
		s.Watch.Failed(w.TaskID, past.Failures, s.course.Policy)
	}
	if first && w.Outcome == record.Remediate {
		s.Progress.Basics.SendBack(w.Task, w.Missed(), s.course, &s.Model)
	}
	if !passes || passedBefore {
		return changes{replan: true}, nil
	}
	changed := pass(s, w.Paper).and(changes{replan: true, progressed: w.Assigned})
	if w.Explains != nil {
		return changed, clearDoubt(s, w.Explains.EvaluationID)
	}
	return changed, nil
}

// correct counts a task's attempts again, after one that had its outcome has been marked anew.
func correct(s *step, w grading.Work) error {
	attempts, err := s.attempts(w)
	if err != nil {
		return err
	}
	s.Progress.Correct(w.Evaluation, w.Passes(), attempts)
	return nil
}

// pass lets a passed task count as the checkpoint or the remedy that it may be.
func pass(s *step, paper attempt.Paper) changes {
	s.Progress.RenewAfter(paper.Task, s.course, s.At)
	s.Misconceptions.Passed(paper.Task, paper.Course, s.At)
	firstPass := s.Progress.Tasks[paper.Task.ID].Passes == 1
	return changes{checkpoint: paper.Task.Checkpoint && firstPass}
}
