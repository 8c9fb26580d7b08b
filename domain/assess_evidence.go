package domain

import (
	"stepwell/domain/authorship"
	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file turns marks into evidence, and shows that to the model and the misconceptions.

// weigh turns marks into evidence: each answer of a quiz as it is judged, and a project only as a whole.
// The answers of all the markings are admitted together, since a correction reads the whole ledger.
func weigh(s *step, markings []grading.Marking) error {
	var withdrawn, answers grading.Findings
	for _, m := range markings {
		withdrawn.Join(s.weigher(m).Credits())
	}
	if err := admit(s, withdrawn); err != nil {
		return err
	}
	for _, m := range markings {
		if m.Task.Type != course.Project {
			found := s.weigher(m).Answers()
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
	findings, err := s.weigher(grading.Marking{Work: w}).Project(s.ledger())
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
		return observeWholeRegrade(s, pieces)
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
