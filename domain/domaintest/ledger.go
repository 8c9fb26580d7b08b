package domaintest

import (
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Submissions implements domain.History.
func (l *Learner) Submissions(only mastery.Selection, take func([]record.Evidence)) error {
	for _, submission := range mastery.Submissions(filter(l.Records.Evidence, only.Holds)) {
		take(submission)
	}
	return nil
}
