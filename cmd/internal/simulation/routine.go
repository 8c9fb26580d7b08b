package simulation

import (
	"math/rand/v2"

	"stepwell/domain/calendar"
)

const (
	firstEvening  = calendar.Time(1_767_636_000_000) // Monday 5 January 2026, 18:00 UTC
	breakChance   = 0.02                             // on any day, of staying away for one to three weeks
	leavingChance = 0.002                            // and for good
)

// routine is when a learner studies.
type routine struct {
	dice           *rand.Rand
	keenness       float64 // the chance of studying on a day
	sessionMinutes float64

	day     int
	now     calendar.Time
	left    float64 // of this session
	minutes float64 // studied in all
	gone    bool
}

func newRoutine(dice *rand.Rand) routine {
	r := routine{dice: dice, keenness: between(dice, 0.4, 0.9), sessionMinutes: between(dice, 20, 60), now: firstEvening}
	r.left = r.sessionMinutes
	return r
}

func (r *routine) spend(minutes float64) {
	r.now, r.left, r.minutes = r.now.Add(calendar.Duration(minutes*float64(calendar.Minute))), r.left-minutes, r.minutes+minutes
}

// stopForToday ends the session early.
func (r *routine) stopForToday() { r.left = 0 }

// nextSession moves to the next evening of study, and returns how many days that took.
func (r *routine) nextSession() float64 {
	from := r.day
	for studies := false; !studies; {
		r.day++
		switch lot := r.dice.Float64(); {
		case lot < leavingChance:
			r.gone = true
		case lot < leavingChance+breakChance:
			r.day += 7 + r.dice.IntN(15)
		}
		studies = r.dice.Float64() < r.keenness
	}
	r.now, r.left = max(r.now, firstEvening.Add(calendar.Duration(r.day)*calendar.Day)), r.sessionMinutes
	return float64(r.day - from)
}
