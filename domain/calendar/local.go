package calendar

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Workers have no zone files

	"stepwell/domain/fault"
)

// Zone is an IANA time zone's name. The empty one is UTC.
type Zone string

var (
	locations sync.Map // Zone → *time.Location
	zoneName  = regexp.MustCompile(`^[A-Z][\w+-]{1,30}(/[A-Z][\w+-]{1,30}){0,2}$`)
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (z *Zone) UnmarshalText(text []byte) error {
	zone := Zone(strings.TrimSpace(string(text)))
	if _, ok := zone.load(); !ok {
		return fmt.Errorf("%s is not an IANA time zone like Europe/Berlin", fault.Quote(string(text)))
	}
	*z = zone
	return nil
}

func (z Zone) load() (*time.Location, bool) {
	if z == "" {
		return time.UTC, true
	}
	if known, ok := locations.Load(z); ok {
		return known.(*time.Location), true
	}
	if z == "Local" || !zoneName.MatchString(string(z)) {
		return time.UTC, false
	}
	location, err := time.LoadLocation(string(z))
	if err != nil {
		return time.UTC, false
	}
	locations.Store(z, location)
	return location, true
}

func (z Zone) local(t Time) time.Time {
	location, _ := z.load()
	return t.Std().In(location)
}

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
func (z Zone) NextMidnight(t Time) Time { return wallTime(noonAfter(z.local(t)), 0) }

// noonAfter stands for the next day: no clock change skips or repeats noon.
func noonAfter(day time.Time) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day()+1, 12, 0, 0, 0, day.Location())
}

// wallTime returns when the clocks in day's zone show a minute of that day, or jump past it.
func wallTime(day time.Time, minute int) Time {
	t := time.Date(day.Year(), day.Month(), day.Day(), 0, minute, 0, 0, day.Location())
	if shown := t.Hour()*60 + t.Minute(); shown != minute { // the minute falls in a skipped hour
		start, end := t.ZoneBounds()
		if (shown-minute+minutesPerDay)%minutesPerDay < minutesPerDay/2 {
			return At(start)
		}
		return At(end)
	}
	return At(t)
}

const minutesPerDay = 24 * 60

// QuietHours is a daily span of local time, written 21:00-08:00 or none. The zero value is none.
type QuietHours struct{ From, To int } // minutes after midnight

// MarshalText implements encoding.TextMarshaler.
func (q QuietHours) MarshalText() ([]byte, error) {
	if q.From == q.To {
		return []byte("none"), nil
	}
	return fmt.Appendf(nil, "%02d:%02d-%02d:%02d", q.From/60, q.From%60, q.To/60, q.To%60), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (q *QuietHours) UnmarshalText(text []byte) error {
	span := strings.NewReplacer(" ", "", "–", "-", "—", "-", "24:00", "00:00").Replace(string(text))
	if strings.EqualFold(span, "none") {
		*q = QuietHours{}
		return nil
	}
	first, second, _ := strings.Cut(span, "-")
	from, fromErr := time.Parse("15:04", first)
	to, toErr := time.Parse("15:04", second)
	if fromErr != nil || toErr != nil || from.Equal(to) {
		return fmt.Errorf("%s is neither a span like 21:00-08:00 nor none", fault.Quote(string(text)))
	}
	*q = QuietHours{from.Hour()*60 + from.Minute(), to.Hour()*60 + to.Minute()}
	return nil
}

// Defer returns t, or the end of the quiet hours if t falls within them.
func (q QuietHours) Defer(t Time, zone Zone) Time {
	local := zone.local(t)
	minute := local.Hour()*60 + local.Minute()
	if (minute-q.From+minutesPerDay)%minutesPerDay >= (q.To-q.From+minutesPerDay)%minutesPerDay {
		return t
	}
	if minute >= q.To {
		local = noonAfter(local)
	}
	return max(t, wallTime(local, q.To))
}

// Due is a deadline as an author writes it: an instant, a local date or time, or a span from
// when the task is first given.
type Due string

const localMinute = "2006-01-02T15:04"

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Due) UnmarshalText(text []byte) error {
	due := Due(strings.TrimSpace(string(text)))
	if due.At(1, "") <= 0 {
		return fmt.Errorf("%s is not a deadline like 2026-05-12, 2026-05-12T17:00, 2026-05-12T17:00:00Z or 7d; "+
			"write dates year first", fault.Quote(string(text)))
	}
	*d = due
	return nil
}

// At returns the last instant that is on time for a learner in zone, or zero if there is no deadline.
func (d Due) At(given Time, zone Zone) Time {
	if d == "" {
		return 0
	}
	var instant Time
	if instant.UnmarshalText([]byte(d)) == nil {
		return instant
	}
	var span Duration
	if span.UnmarshalText([]byte(d)) == nil {
		if given == 0 {
			return 0
		}
		return zone.Add(given, span)
	}
	location, _ := zone.load()
	text := strings.NewReplacer(" ", "T", "/", "-").Replace(string(d))
	if day, err := time.Parse("2006-1-2", text); err == nil && day.Year() <= yearMax {
		return zone.NextMidnight(At(time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, location))) - 1
	}
	for _, layout := range []string{localMinute, localMinute + ":05"} {
		if t, err := time.ParseInLocation(layout, text, location); err == nil && t.Year() <= yearMax {
			return At(t)
		}
	}
	return 0
}
