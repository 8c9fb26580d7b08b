package store

import "stepwell/domain/calendar"

// Agenda says when each sort of an object's work is first due. A time is zero if there is none of that sort.
type Agenda struct {
	// Jobs counts the ends of leases too, and takes no heed of whether there is room for a job.
	Timers, Jobs, Parts, Syncs, Purge calendar.Time
}

// Agenda reads it all with one statement, since an alarm mostly finds one sort of work to do.
func (s *Store) Agenda() (Agenda, error) {
	rows, err := s.query(`
		SELECT (SELECT min(due) FROM timers), (SELECT min(due) FROM (SELECT due FROM outbox UNION ALL SELECT due FROM strays)),
			(SELECT min(due) FROM parts), (SELECT min(sync_due) FROM enrolments), purge_due FROM learner`)
	if err != nil || len(rows) == 0 {
		return Agenda{}, err
	}
	row := rows[0]
	return Agenda{Timers: row.Time(0), Jobs: row.Time(1), Parts: row.Time(2), Syncs: row.Time(3), Purge: row.Time(4)}, nil
}

// Arm sets the one alarm for the first thing on the agenda. It removes it if there is nothing.
func (s *Store) Arm() error {
	agenda, err := s.Agenda()
	if err != nil {
		return err
	}
	if s.Blank && agenda == (Agenda{}) {
		// Removing an alarm is a write, which an object that holds nobody is spared.
		return nil
	}
	if agenda.Jobs != 0 {
		lanes, err := s.Outbox().laneUse()
		if err != nil {
			return err
		}
		agenda.Jobs = lanes.nextDue()
	}
	return s.db.SetAlarm(calendar.Earliest(agenda.Timers, agenda.Jobs, agenda.Parts, agenda.Syncs, agenda.Purge))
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
