package store

import (
	"stepwell/domain/calendar"
)

// Arm aims the one alarm at the earliest timer, effect, sync or purge, or removes it if there is none.
func (s *Store) Arm() error {
	rows, err := s.query(`
		SELECT min(due) FROM (SELECT due FROM timers UNION ALL SELECT due FROM outbox
			UNION ALL SELECT sync_due FROM enrolments UNION ALL SELECT purge_due FROM learner)`)
	if len(rows) == 0 {
		return err
	}
	return s.db.SetAlarm(rows[0].Time(0))
}

// ArmAt sets the alarm whatever is due, for when the tables themselves are failing.
func (s *Store) ArmAt(at calendar.Time) error { return s.db.SetAlarm(at) }

// writeTimers makes the timers match what is wanted, except that it never puts one off: most events
// would, and it is cheaper to wake once for nothing than to write a row and an alarm each time.
func (e *Enrolment) writeTimers(wanted calendar.Times) (moved bool, err error) {
	if wanted == nil {
		return false, nil
	}
	for key := range e.timers {
		if wanted[key] == 0 {
			if err := e.Store.exec(`DELETE FROM timers WHERE course = ? AND key = ?`, e.Course, key); err != nil {
				return false, err
			}
			moved = true
		}
	}
	for key, due := range wanted {
		if booked, ok := e.timers[key]; !ok || due < booked.due || booked.tries > 0 {
			if err := e.Store.exec(`INSERT OR REPLACE INTO timers VALUES (?, ?, ?, 0)`, e.Course, key, int64(due)); err != nil {
				return false, err
			}
			moved = true
		}
	}
	return moved, nil
}

// LeaseTimers takes the timers that are due, and returns by course how often they have been taken.
// Unless a commit replaces them first, they come due again at until. That wait doubles from the fifth time on, up to an hour.
func (s *Store) LeaseTimers(now, until calendar.Time) (map[string]int, error) {
	lease := until.Since(now)
	rows, err := s.query(`
		UPDATE timers SET tries = tries + 1, due = CAST(?1 + min(?3, ?2 << min(max(tries - 3, 0), 20)) AS INTEGER)
		WHERE due <= ?1 RETURNING course, tries`, int64(now), int64(lease), int64(max(lease, calendar.Hour)))
	tries := map[string]int{}
	for _, row := range rows {
		tries[row[0]] = max(tries[row[0]], int(row.Int(1)))
	}
	return tries, err
}

// ExcuseTimers wipes the count of a course's leased timers, when a failure was not their fault.
func (s *Store) ExcuseTimers(course string) error {
	return s.exec(`UPDATE timers SET tries = 0 WHERE course = ? AND tries > 0`, course)
}
