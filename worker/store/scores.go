package store

import (
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// findBestScores gives the states of format 1 the best score on each task, which that did not keep.
// It follows cohort.Bests, which sees to every later score.
func (s *Store) findBestScores() error {
	return s.exec(`
		UPDATE enrolments SET state = json_set(state, '$.best', json((
			SELECT json_group_object(task, json_object('score', score, 'seq', seq)) FROM (
				SELECT body ->> 'taskId' AS task, max(body ->> 'score') AS score, key & ?2 AS seq FROM evaluations
				WHERE key >> ?1 = enrolments.number AND body ->> 'outcome' IS NOT NULL AND body -> 'faults' IS NULL GROUP BY 1))))`,
		seqBits, int64(seqMax))
}

// Resend has a summary sent to D1 in place of the one that the last input left.
func (s Syncs) Resend(course string, summary record.Summary, at calendar.Time) error {
	err := s.store.update(`UPDATE enrolments SET summary = ?, sync_due = ? WHERE course = ?`, jsonText(summary), int64(at), course)
	if err != nil {
		return err
	}
	return s.store.Arm()
}
