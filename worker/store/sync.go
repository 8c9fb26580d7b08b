package store

import (
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Limits on one sync, which keep its parameters within a D1 row.
const (
	syncEntriesMax = 50
	syncBytesMax   = 512 << 10
)

// Syncs knows how much of each course's journal D1 has taken, and when to send it more.
type Syncs struct{ store *Store }

// Syncs returns the syncs of all the learner's courses.
func (s *Store) Syncs() Syncs { return Syncs{s} }

// Due returns what D1 lacks, for each course whose sync is due.
func (s Syncs) Due(now calendar.Time) ([]cohort.Changes, error) {
	rows, err := s.store.query(`
		SELECT number, course, learner, incarnation, seq, synced, summary, (SELECT min(due) FROM timers WHERE course = enrolments.course)
		FROM enrolments WHERE sync_due <= ?`, int64(now))
	if err != nil {
		return nil, err
	}
	due := make([]cohort.Changes, len(rows))
	for i, row := range rows {
		due[i] = cohort.Changes{
			Member:  cohort.Member{Course: row[1], Learner: row[2], Incarnation: row[3]},
			Seq:     int(row.Int(4)),
			After:   int(row.Int(5)),
			Summary: row[6],
			WakeAt:  row.Time(7),
		}
		e := Enrolment{Store: s.store, number: row.Int(0)}
		if err := e.addRecords(&due[i]); err != nil {
			return nil, err
		}
	}
	return due, nil
}

// addRecords fills in the records of as many inputs after c.After as fit, and sets c.Through to the last of these inputs.
func (e *Enrolment) addRecords(c *cohort.Changes) error {
	const from = ` FROM journal WHERE key > ? AND key <= ?
		AND (tickets IS NOT NULL OR evidence IS NOT NULL OR facts IS NOT NULL) ORDER BY key LIMIT ?`
	// The sizes come first, so that no row is read which would not fit.
	sizes, err := e.Store.query(`SELECT key, octet_length(evidence), octet_length(tickets), octet_length(facts)`+from,
		e.key(c.After), e.key(c.Seq), syncEntriesMax)
	if err != nil {
		return err
	}
	c.Through = c.Seq
	if len(sizes) == 0 {
		return nil
	}
	var bytes int64
	for i, row := range sizes {
		bytes += row.Int(1) + row.Int(2) + row.Int(3)
		if bytes > syncBytesMax || i+1 == syncEntriesMax {
			c.Through = seqOf(row.Int(0))
			break
		}
	}
	rows, err := e.Store.query(`SELECT key, evidence, tickets, facts`+from, e.key(c.After), e.key(c.Through), syncEntriesMax)
	if err != nil {
		return err
	}
	c.Evidence = joinLists(rows, 1)
	c.Tickets = joinLists(rows, 2)
	c.Facts = joinLists(rows, 3)
	return nil
}

// joinLists makes one JSON list of those in a column, without decoding them. It returns "" if all are NULL.
func joinLists(rows []Row, column int) string {
	var items []string
	for _, row := range rows {
		if list := row[column]; list != "" {
			items = append(items, list[len("["):len(list)-len("]")])
		}
	}
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ",") + "]"
}

// Done records that D1 has taken these changes. If the journal has gone further, the next sync is due at next.
// It does nothing if another sync or a restart has come in between.
func (s Syncs) Done(c cohort.Changes, next calendar.Time) error {
	return s.store.update(`
		UPDATE enrolments SET synced = ?2, sync_tries = 0, sync_due = CASE WHEN seq > ?2 THEN ?3 END
		WHERE incarnation = ?1 AND synced = ?4 AND seq >= ?2`, c.Incarnation, c.Through, int64(next), c.After)
}

// Failed books another try after the back-off. A sync is never given up.
func (s Syncs) Failed(c cohort.Changes, now calendar.Time, backOff BackOff) error {
	return s.store.update(`
		UPDATE enrolments SET sync_tries = sync_tries + 1, sync_due = CAST(?2 + min(?4, ?3 << min(sync_tries, ?5)) AS INTEGER)
		WHERE incarnation = ?1`, c.Incarnation, int64(now), int64(backOff.First), int64(backOff.Longest), doublingsMax)
}

// Book makes a course's sync due. The caller sets the alarm.
func (s Syncs) Book(course string, at calendar.Time) error {
	return s.store.update(`UPDATE enrolments SET sync_due = ? WHERE course = ?`, int64(at), course)
}

// Restart has a course's journal sent again from its start.
func (s Syncs) Restart(course string, at calendar.Time) error {
	if err := s.store.update(`UPDATE enrolments SET synced = 0, sync_due = ? WHERE course = ?`, int64(at), course); err != nil {
		return err
	}
	return s.store.Arm()
}

// Resend has a summary sent to D1 in place of the one that the last input left.
func (s Syncs) Resend(course string, summary record.Summary, at calendar.Time) error {
	err := s.store.update(`UPDATE enrolments SET summary = ?, sync_due = ? WHERE course = ?`, jsonText(summary), int64(at), course)
	if err != nil {
		return err
	}
	return s.store.Arm()
}

// AwaitsSync reports whether a copy to D1 is booked.
func (e *Enrolment) AwaitsSync() bool { return e.syncDue != 0 }
