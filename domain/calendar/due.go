package calendar

import (
	"fmt"
	"strings"
	"time"

	"stepwell/domain/fault"
)

// Due is a deadline as an author writes it: an instant, a local date or time, or a span from
// when the task is first given.
type Due string

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Due) UnmarshalText(text []byte) error {
	// Whether a deadline can be read does not depend on when the task is given.
	const anyTime Time = 1
	due := Due(strings.TrimSpace(string(text)))
	if due.At(anyTime, "") <= 0 {
		return fmt.Errorf("%s is not a deadline like 2026-05-12, 2026-05-12T17:00, 2026-05-12T17:00:00Z or 7d; "+
			"write dates year first", fault.Quote(string(text)))
	}
	*d = due
	return nil
}

// At returns the last instant that is on time for a learner in zone. It returns zero if there is no
// deadline, or if the deadline is a span and the task has not been given.
func (d Due) At(given Time, zone Zone) Time {
	if d == "" {
		return 0
	}
	var instant Time
	err := instant.UnmarshalText([]byte(d))
	if err == nil {
		return instant
	}
	var span Duration
	err = span.UnmarshalText([]byte(d))
	switch {
	case err != nil:
		return d.localIn(zone)
	case given == 0:
		return 0
	default:
		return zone.Add(given, span)
	}
}

// localIn reads the deadline as a date, which lasts to its last millisecond, or as a date and a time.
func (d Due) localIn(zone Zone) Time {
	text := strings.NewReplacer(" ", "T", "/", "-").Replace(string(d))
	day, err := time.Parse("2006-1-2", text)
	if err == nil && day.Year() <= yearMax {
		noon := time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, zone.location())
		return zone.NextMidnight(At(noon)) - 1
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		t, err := time.ParseInLocation(layout, text, zone.location())
		if err == nil && t.Year() <= yearMax {
			return At(t)
		}
	}
	return 0
}
