package domain

import (
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file takes in a regrade, which comes in several steps if the learner has answered the question very often.

func regrade(s *step, r grading.Regrade) (news, error) {
	for _, task := range r.Affected(s.Progress.Attempts, s.course) {
		s.Progress.Attempts.NoteRegrade(task, r.QuestionID, r.Credit)
	}
	var markings []grading.Marking
	for _, id := range r.Evaluations {
		if s.Take.BeganAfter(id) {
			continue
		}
		w, err := s.work(id)
		if err != nil {
			return news{}, err
		}
		marking, requests := r.Apply(w, s.course)
		s.request(requests)
		if marking != nil {
			markings = append(markings, *marking)
		}
	}
	return news{markings: markings}, nil
}

// observeWholeRegrade is observe for the first step of a long regrade. It brings the model and the misconceptions
// to where the whole regrade will leave them, since outcomes and feedback rest on those in every step.
// The model stays marked as stale, so that the last step, or any input after a regrade that stopped short, reads the true ledger.
func observeWholeRegrade(s *step, pieces []record.Evidence) (moved record.Decision, err error) {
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
		coming.Join(s.weigher(*marking).Credits())
		coming.Join(s.weigher(*marking).Answers())
	}
	return coming.Pieces, nil
}

// finishRegrade brings the model up to date if a regrade in several steps stopped short of its last.
func finishRegrade(s *step) (changes, error) {
	if len(s.Model.Stale) == 0 || s.regrade.More {
		return changes{}, nil
	}
	return changes{replan: true}, updateModel(s, grading.Findings{Correction: true})
}
