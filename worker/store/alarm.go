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

// alarmLostAfter is how late work must be before the alarm is taken for lost.
const alarmLostAfter = calendar.Minute

// ArmIfLost sets the alarm again if work is long overdue. The platform gives up on an alarm after
// seven failures in a row, and the sweep would not notice until a timer that D1 knows of had passed.
func (e *Enrolment) ArmIfLost(now calendar.Time) error {
	due := calendar.Earliest(e.syncDue, e.jobsDue)
	for _, booked := range e.timers {
		due = calendar.Earliest(due, booked.due)
	}
	if due == 0 || now.Since(due) < alarmLostAfter {
		return nil
	}
	return e.Store.Arm()
}

// ArmAt sets the alarm without reading what is due, for when the tables themselves are failing.
func (s *Store) ArmAt(at calendar.Time) error { return s.db.SetAlarm(at) }
