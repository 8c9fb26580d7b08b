package calendar

import (
	"fmt"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Workers have no zone files.

	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

// Zone is an IANA time zone's name. The empty one is UTC.
type Zone string

var (
	// locations caches the *time.Location of each Zone that has been loaded.
	locations sync.Map
	zoneName  = pattern.Lazy(`^[A-Z][\w+-]{1,30}(/[A-Z][\w+-]{1,30}){0,2}$`)
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (z *Zone) UnmarshalText(text []byte) error {
	zone := Zone(strings.TrimSpace(string(text)))
	if _, known := zone.load(); !known {
		return fmt.Errorf("%s is not an IANA time zone like Europe/Berlin", fault.Quote(string(text)))
	}
	*z = zone
	return nil
}

// load returns the zone's rules, or those of UTC if there is no such zone.
func (z Zone) load() (location *time.Location, known bool) {
	if z == "" {
		return time.UTC, true
	}
	if cached, ok := locations.Load(z); ok {
		return cached.(*time.Location), true
	}
	// Package time takes "Local" for the machine's own zone, which is not the learner's.
	if z == "Local" || !zoneName().MatchString(string(z)) {
		return time.UTC, false
	}
	location, err := time.LoadLocation(string(z))
	if err != nil {
		return time.UTC, false
	}
	locations.Store(z, location)
	return location, true
}

func (z Zone) location() *time.Location {
	location, _ := z.load()
	return location
}

func (z Zone) local(t Time) time.Time { return t.Std().In(z.location()) }

// Format shows an instant with the hour and the zone, as a learner there reads it.
func (z Zone) Format(t Time) string {
	local := z.local(t)
	return fmt.Sprintf("%s (%s)", local.Format("2006-01-02 15:04"), local.Location())
}

// Date shows the local day of an instant.
func (z Zone) Date(t Time) string { return z.local(t).Format(time.DateOnly) }

// Add returns the instant d after t. Whole days keep the wall time across a clock change.
func (z Zone) Add(t Time, d Duration) Time {
	if d%Day != 0 {
		return t.Add(d)
	}
	return At(z.local(t).AddDate(0, 0, int(d/Day)))
}

// NextMidnight returns when the local day of t ends.
func (z Zone) NextMidnight(t Time) Time { return whenClocksShow(nextDay(z.local(t)), 0) }

// nextDay returns the noon of the day after. Noon stands for a day because no clock change skips or repeats it.
func nextDay(day time.Time) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day()+1, 12, 0, 0, 0, day.Location())
}

// whenClocksShow returns when the clocks in day's zone show a minute of that day, or jump past it.
func whenClocksShow(day time.Time, minute int) Time {
	t := time.Date(day.Year(), day.Month(), day.Day(), 0, minute, 0, 0, day.Location())
	if minuteOfDay(t) == minute {
		return At(t)
	}
	// The minute falls in a skipped hour, so time.Date has landed on one side of the jump or the other.
	start, end := t.ZoneBounds()
	landedAfter := minutesForward(minute, minuteOfDay(t)) < minutesPerDay/2
	if landedAfter {
		return At(start)
	}
	return At(end)
}

const minutesPerDay = 24 * 60

func minuteOfDay(t time.Time) int { return t.Hour()*60 + t.Minute() }

// minutesForward counts the minutes from one minute of the day to another, past midnight if need be.
func minutesForward(from, to int) int { return (to - from + minutesPerDay) % minutesPerDay }
