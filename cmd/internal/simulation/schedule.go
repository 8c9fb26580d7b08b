package simulation

import (
	"math/rand/v2"

	"stepwell/domain/calendar"
)

// firstEvening is Monday 5 January 2026 at 18:00 UTC.
const firstEvening = calendar.Time(1_767_636_000_000)

// These are the chances, on any day, of staying away for one to three weeks and of leaving for good.
const (
	breakChance   = 0.02
	leavingChance = 0.002
)

// schedule is when a learner studies. It has random numbers of its own, so that it is the same under every tutor.
type schedule struct {
	random         *rand.Rand
	dailyChance    float64 // The chance of studying on a day.
	sessionMinutes float64

	day            int
	now            calendar.Time
	minutesLeft    float64 // What is left of this session.
	minutesStudied float64
	hasLeft        bool
}

func newSchedule(random *rand.Rand) schedule {
	s := schedule{random: random, now: firstEvening}
	s.dailyChance = between(random, 0.4, 0.9)
	s.sessionMinutes = between(random, 20, 60)
	s.minutesLeft = s.sessionMinutes
	return s
}

func (s *schedule) spend(minutes float64) {
	s.now = s.now.Add(calendar.Duration(minutes * float64(calendar.Minute)))
	s.minutesLeft -= minutes
	s.minutesStudied += minutes
}

// stopForToday ends the session early.
func (s *schedule) stopForToday() { s.minutesLeft = 0 }

// nextSession moves to the next evening of study, and returns how many days that took.
func (s *schedule) nextSession() float64 {
	from := s.day
	for {
		s.day++
		draw := s.random.Float64()
		switch {
		case draw < leavingChance:
			s.hasLeft = true
		case draw < leavingChance+breakChance:
			s.day += 7 + s.random.IntN(15)
		}
		if s.random.Float64() < s.dailyChance {
			break
		}
	}
	evening := firstEvening.Add(calendar.Duration(s.day) * calendar.Day)
	s.now = max(s.now, evening)
	s.minutesLeft = s.sessionMinutes
	return float64(s.day - from)
}
