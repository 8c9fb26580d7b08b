package domain

import (
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// foresee is for the first of the steps of a long regrade. It brings the model and the misconceptions to where
// the whole regrade will leave them, since outcomes and feedback rest on those in every step.
// The model stays marked as stale, so that the last step, or any input after a regrade that stopped short, reads the true ledger.
func foresee(s *step, pieces []record.Evidence) (moved record.Decision, err error) {
	coming, err := comingEvidence(s)
	if err != nil {
		return moved, err
	}
	moved.Kind = record.ModelDecision
	s.Model.Postpone(coming)
	replay := s.Misconceptions.Replay()
	moved.Indicators, err = s.Model.Correct(pieces, s.ledger().With(coming), replay.Observe)
	moved.Misconceptions = replay.Changes(pieces)
	s.Model.Postpone(coming)
	return moved, err
}

// comingEvidence returns the pieces that the later steps of a regrade will add. It saves nothing.
func comingEvidence(s *step) ([]record.Evidence, error) {
	var coming grading.Findings
	for _, id := range s.regrade.Later {
		w, err := s.work(id)
		if err != nil {
			return nil, err
		}
		marking, _ := s.regrade.Apply(w, s.course)
		if marking == nil {
			continue
		}
		for _, question := range marking.Credited {
			coming.Join(marking.Withdraw(question, s.newID))
		}
		coming.Join(marking.WeighAnswers(s.newID))
	}
	return coming.Pieces, nil
}
