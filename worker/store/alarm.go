package store

import "stepwell/domain/calendar"

// Arm sets the one alarm for the earliest timer, effect, sync or purge, or removes it if there is none.
func (s *Store) Arm() error {
	rows, err := s.query(`
		SELECT min(due) FROM (SELECT due FROM timers UNION ALL SELECT due FROM outbox
			UNION ALL SELECT sync_due FROM enrolments UNION ALL SELECT purge_due FROM learner)`)
	if err != nil || len(rows) == 0 {
		return err
	}
	return s.db.SetAlarm(rows[0].Time(0))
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
