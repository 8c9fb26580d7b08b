package domain

import (
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// keepBest brings the best score on each task up to date with the work that this step has saved, however that came to change.
func keepBest(s *step) error {
	for i := range s.out.Evaluations {
		saved := &s.out.Evaluations[i]
		attempts := func() ([]record.Evaluation, error) { return s.attempts(grading.Work{Evaluation: saved}) }
		if err := s.Best.Note(saved, attempts); err != nil {
			return err
		}
	}
	return nil
}
