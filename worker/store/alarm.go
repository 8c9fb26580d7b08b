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
	lanes, err := s.Outbox().laneUse()
	if err != nil {
		return err
	}
	return s.db.SetAlarm(calendar.Earliest(rows[0].Time(0), lanes.nextDue()))
}

// ArmAt sets the alarm without reading what is due, for when the tables themselves are failing.
func (s *Store) ArmAt(at calendar.Time) error { return s.db.SetAlarm(at) }
