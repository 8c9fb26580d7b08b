package simulation

import (
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Submissions reads the evidence as a mastery.Ledger does.
func (s *memoryStore) Submissions(only mastery.Selection, take func([]record.Evidence)) error {
	var selected []record.Evidence
	for _, p := range s.evidence {
		if only.Holds(p) {
			selected = append(selected, p)
		}
	}
	for _, submission := range mastery.Submissions(selected) {
		take(submission)
	}
	return nil
}
