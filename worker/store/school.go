package store

import "stepwell/domain/record"

// School reads and writes what a backup of the whole school holds of the object, beside the learner's Backup.
type School struct{ store *Store }

// School returns the object's side of a school's backup.
func (s *Store) School() School { return School{s} }

// Named returns the other learners whom the object's records name, in any course.
func (s School) Named() ([]string, error) {
	return decodeAll[string](s.store, `
		SELECT DISTINCT overlap.value -> 'learnerId' FROM journal, json_each(input, '$.result.inspection.overlaps') AS overlap
		WHERE event_id IS NULL AND overlap.value ->> 'learnerId' != ? ORDER BY 1`, record.ErasedLearner)
}
