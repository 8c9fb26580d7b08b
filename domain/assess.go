package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/authorship"
	"stepwell/domain/course"
	"stepwell/domain/feedback"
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
	return changed.and(finished).and(changes{replan: len(s.out.Evidence) > 0}), err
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

// weigh turns marks into evidence: each answer of a quiz as it is judged, and a project only as a whole.
// The answers of all the markings are admitted together, since a correction reads the whole ledger.
func weigh(s *step, markings []grading.Marking) error {
	var withdrawn, answers grading.Findings
	for _, m := range markings {
		for _, id := range m.Credited {
			withdrawn.Join(m.Withdraw(id, s.newID))
		}
	}
	if err := admit(s, withdrawn); err != nil {
		return err
	}
	for _, m := range markings {
		if m.Task.Type != course.Project {
			found := m.WeighAnswers(s.newID)
			s.tally(m.FirstAnswers(found)...)
			answers.Join(found)
		} else if err := weighIfComplete(s, m.Work); err != nil {
			return err
		}
	}
	return admit(s, answers)
}

func weighIfComplete(s *step, project grading.Work) error {
	if !project.Complete() {
		return nil
	}
	if _, err := raiseDoubt(s, project, authorship.Contradicted(project, &s.Model, s.staff())); err != nil {
		return err
	}
	return weighProject(s, project)
}

func weighProject(s *step, w grading.Work) error {
	findings, err := w.WeighProject(s.ledger(), s.newID)
	if err != nil {
		return err
	}
	return admit(s, findings)
}

// admit adds evidence to the ledger, updates the model and the misconceptions, and logs why they moved.
func admit(s *step, findings grading.Findings) error {
	if len(findings.Pieces) == 0 {
		return nil
	}
	return updateModel(s, findings)
}

// finishRegrade brings the model up to date if a regrade in several steps stopped short of its last.
func finishRegrade(s *step) (changes, error) {
	if len(s.Model.Stale) == 0 || s.regrade.More {
		return changes{}, nil
	}
	return changes{replan: true}, updateModel(s, grading.Findings{Correction: true})
}

func updateModel(s *step, findings grading.Findings) error {
	decision, err := observe(s, findings)
	if err != nil {
		return err
	}
	for _, change := range decision.Indicators {
		s.Progress.NoteSkill(change.Indicator, s.Model.Of(change.Indicator))
	}
	s.out.Evidence = append(s.out.Evidence, findings.Pieces...)
	s.Misconceptions.Explained(s.course, s.At)

	s.ModelVersion = s.branch.NextModelVersion(s.ModelVersion)
	s.tally(s.Misconceptions.Facts(decision.Misconceptions)...)
	s.log(decision)
	return nil
}

// observe shows new evidence to the model and to the misconceptions, and returns how they moved.
// Neither can take a piece back, so after a correction both start again from the whole ledger.
func observe(s *step, findings grading.Findings) (moved record.Decision, err error) {
	moved.Kind = record.ModelDecision
	switch pieces := findings.Pieces; {
	case len(s.regrade.Later) > 0:
		return foresee(s, pieces)
	case s.regrade.More:
		moved.Indicators = s.Model.Postpone(pieces)
	case findings.Correction || len(s.Model.Stale) > 0:
		replay := s.Misconceptions.Replay()
		moved.Indicators, err = s.Model.Correct(pieces, s.ledger(), replay.Observe)
		moved.Misconceptions = replay.Changes(pieces)
	default:
		moved.Indicators, err = s.Model.Admit(pieces, s.ledger())
		moved.Misconceptions = s.Misconceptions.Observe(pieces)
	}
	return moved, err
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
		s.Progress.MentorReplied(s.At)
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

func giveFeedback(s *step, m grading.Marking, hadOutcome bool) error {
	revised, err := s.revised(m.Work)
	if err != nil {
		return err
	}
	feedback.Writer{Work: m.Work, Revised: revised, Misconceptions: s.Misconceptions, Voice: s.voice()}.Write()
	if m.Copied {
		m.Feedback = authorship.Feedback(m.Evaluation, s.voice())
	}
	tell(s, m, hadOutcome)
	return nil
}

// tell sends the learner word of a marking. One who has withdrawn is left in peace, and can read it with the work.
func tell(s *step, m grading.Marking, hadOutcome bool) {
	if s.Hold.Withdrawn() {
		return
	}
	message := feedback.Message(m, hadOutcome, s.voice())
	isAwaited := record.SeqOf(m.ID) == s.Seq || !hadOutcome && m.IsPromptRun(s.At)
	if !isAwaited {
		message.EvaluationID = m.ID
	}
	s.say(message)
}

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
