package store

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

// Timers holds the times at which the rules have asked to run again.
type Timers struct{ store *Store }

// Timers returns the timers of all the learner's courses.
func (s *Store) Timers() Timers { return Timers{s} }

// Lease takes the timers that are due, and returns by course how often they have been taken. Unless a commit
// replaces them first, they come due again after the back-off, which doubles from the fifth lease on.
func (t Timers) Lease(now calendar.Time, backOff BackOff) (map[string]int, error) {
	rows, err := t.store.query(`
		UPDATE timers SET tries = tries + 1, due = CAST(?1 + min(?3, ?2 << min(max(tries - 3, 0), ?4)) AS INTEGER)
		WHERE due <= ?1 RETURNING course, tries`, int64(now), int64(backOff.First), int64(backOff.Longest), doublingsMax)
	tries := map[string]int{}
	for _, row := range rows {
		course := row[0]
		tries[course] = max(tries[course], int(row.Int(1)))
	}
	return tries, err
}

// ResetTries forgets how often a course's timers were leased, after a failure that was not the rules' fault.
func (t Timers) ResetTries(course string) error {
	return t.store.exec(`UPDATE timers SET tries = 0 WHERE course = ? AND tries > 0`, course)
}

// timer is one row of the table timers.
type timer struct {
	due   calendar.Time
	tries int
}

// decodeTimers reads a JSON object that has [due, tries] under each timer's key.
func decodeTimers(stored string) map[string]timer {
	timers := map[string]timer{}
	gjson.Parse(stored).ForEach(func(key, value gjson.Result) bool {
		timers[key.Str] = timer{due: calendar.Time(value.Get("0").Int()), tries: int(value.Get("1").Int())}
		return true
	})
	return timers
}

// writeTimers makes the timers match what is wanted, except that it never puts one off. Most events
// would, and it is cheaper to wake once for nothing than to write a row and an alarm each time.
func (e *Enrolment) writeTimers(wanted calendar.Times) (moved bool, err error) {
	if wanted == nil {
		return false, nil
	}
	for key := range e.timers {
		if wanted[key] != 0 {
			continue
		}
		if err := e.Store.exec(`DELETE FROM timers WHERE course = ? AND key = ?`, e.Course, key); err != nil {
			return false, err
		}
		moved = true
	}
	for key, due := range wanted {
		booked, exists := e.timers[key]
		leased := booked.tries > 0
		if exists && !leased && booked.due <= due {
			continue
		}
		if err := e.Store.exec(`INSERT OR REPLACE INTO timers VALUES (?, ?, ?, 0)`, e.Course, key, int64(due)); err != nil {
			return false, err
		}
		moved = true
	}
	return moved, nil
}
