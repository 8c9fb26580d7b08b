package store

import (
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
)

// Limits on one stretch of a sync, which keep its parameters within a D1 row.
const (
	syncEntriesMax = 50
	syncBytesMax   = 512 << 10
)

// Unsynced returns what D1 lacks, for each course whose sync is due.
func (s *Store) Unsynced(now calendar.Time) ([]cohort.Changes, error) {
	due, err := s.query(`
		SELECT number, course, learner, incarnation, seq, synced, summary, (SELECT min(due) FROM timers WHERE course = enrolments.course)
		FROM enrolments WHERE sync_due <= ?`, int64(now))
	if err != nil {
		return nil, err
	}
	all := make([]cohort.Changes, len(due))
	for i, row := range due {
		all[i] = cohort.Changes{
			Member: cohort.Member{Course: row[1], Learner: row[2], Incarnation: row[3]},
			Seq:    int(row.Int(4)), Summary: row[6], WakeAt: row.Time(7),
		}
		e := Enrolment{Store: s, number: row.Int(0)}
		if err := e.readStretch(&all[i], int(row.Int(5))); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// readStretch joins the stored lists as they are, without decoding them.
func (e *Enrolment) readStretch(c *cohort.Changes, synced int) error {
	rows, err := e.Store.query(`
		SELECT key, evidence, tickets, facts FROM journal
		WHERE key > ? AND key <= ? AND coalesce(tickets, evidence, facts) IS NOT NULL ORDER BY key LIMIT ?`,
		e.key(synced), e.key(c.Seq), syncEntriesMax)
	var evidence, tickets, facts []string
	bytes := 0
	c.After, c.Through = synced, c.Seq
	for i, row := range rows {
		evidence, tickets, facts = appendItems(evidence, row[1]), appendItems(tickets, row[2]), appendItems(facts, row[3])
		if bytes += len(row[1]) + len(row[2]) + len(row[3]); bytes > syncBytesMax || i+1 == syncEntriesMax {
			c.Through = seqOf(row.Int(0))
			break
		}
	}
	c.Evidence, c.Tickets, c.Facts = joinItems(evidence), joinItems(tickets), joinItems(facts)
	return err
}

func appendItems(items []string, list string) []string {
	if list == "" {
		return items
	}
	return append(items, list[1:len(list)-1])
}

func joinItems(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ",") + "]"
}

// Synced moves the cursor past changes that D1 has taken. If the journal has gone further
// meanwhile, the next sync is due at next. If the cursor has been moved meanwhile, it stays there.
func (s *Store) Synced(c cohort.Changes, next calendar.Time) error {
	_, err := s.query(`
		UPDATE enrolments SET synced = ?2, sync_tries = 0, sync_due = CASE WHEN seq > ?2 THEN ?3 END
		WHERE incarnation = ?1 AND synced = ?4 AND seq >= ?2`, c.Incarnation, c.Through, int64(next), c.After)
	return err
}

// SyncFailed books another try after a wait that doubles from first up to longest. It never gives up.
func (s *Store) SyncFailed(c cohort.Changes, now calendar.Time, first, longest calendar.Duration) error {
	_, err := s.query(`
		UPDATE enrolments SET sync_tries = sync_tries + 1, sync_due = CAST(?2 + min(?4, ?3 << min(sync_tries, 20)) AS INTEGER)
		WHERE incarnation = ?1`, c.Incarnation, int64(now), int64(first), int64(longest))
	return err
}

// BookSync makes a course's sync due.
func (s *Store) BookSync(course string, at calendar.Time) error {
	_, err := s.query(`UPDATE enrolments SET sync_due = ? WHERE course = ?`, int64(at), course)
	return err
}

// Resync has a course's journal sent again from its start.
func (s *Store) Resync(course string, at calendar.Time) error {
	if _, err := s.query(`UPDATE enrolments SET synced = 0, sync_due = ? WHERE course = ?`, int64(at), course); err != nil {
		return err
	}
	return s.Arm()
}
