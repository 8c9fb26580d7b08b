package store

import "stepwell/domain/calendar"

// Arm sets the one alarm for the earliest timer, effect, sync, purge or end of a backup's parts. It removes it if there is none.
func (s *Store) Arm() error {
	rows, err := s.query(`
		SELECT min(due) FROM (SELECT due FROM timers UNION ALL SELECT due FROM parts
			UNION ALL SELECT sync_due FROM enrolments UNION ALL SELECT purge_due FROM learner)`)
	if err != nil || len(rows) == 0 {
		return err
	}
	jobs, err := s.Outbox().traffic()
	if err != nil {
		return err
	}
	return s.db.SetAlarm(earlier(rows[0].Time(0), jobs.nextDue()))
}

// earlier takes zero for never.
func earlier(a, b calendar.Time) calendar.Time {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// ArmAt sets the alarm without reading what is due, for when the tables themselves are failing.
func (s *Store) ArmAt(at calendar.Time) error { return s.db.SetAlarm(at) }

// BackOff is a wait that doubles from First up to Longest.
type BackOff struct{ First, Longest calendar.Duration }

// doublingsMax keeps a doubled wait from overflowing.
const doublingsMax = 20

// Doubled returns the wait after so many doublings. A negative number counts as none.
func (b BackOff) Doubled(times int) calendar.Duration {
	times = min(max(times, 0), doublingsMax)
	return min(b.First<<times, b.Longest)
}
