package calendar

import (
	"fmt"
	"strings"
	"time"

	"stepwell/domain/fault"
)

// anyTime stands for a learner's times where it only matters whether a date can be read.
const anyTime Time = 1

// Due is a deadline as an author writes it: an instant, a local date or time, a span from the
// learner's start such as start+14d, or a bare span from when the task is first given.
type Due string

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Due) UnmarshalText(text []byte) error {
	due := Due(strings.TrimSpace(string(text)))
	if due.At(anyTime, anyTime, "") <= 0 {
		return fmt.Errorf("%s is not a deadline like 2026-05-12, 2026-05-12T17:00, 2026-05-12T17:00:00Z, start+14d or 7d; "+
			"write dates year first", fault.Quote(string(text)))
	}
	*d = due
	return nil
}

// At returns the last instant that is on time for a learner in zone. It returns zero if there is no
// deadline, or if the deadline is a bare span and the task has not been given.
func (d Due) At(start, given Time, zone Zone) Time {
	if d == "" {
		return 0
	}
	if _, last := readDate(string(d), start, zone); last > 0 {
		return last
	}
	var span Duration
	if span.UnmarshalText([]byte(d)) != nil || given == 0 {
		return 0
	}
	return zone.Add(given, span)
}

// FollowsStart reports whether the deadline is counted from the learner's start.
func (d Due) FollowsStart() bool { return followsStart(string(d)) }

// Opens is when a task opens, as an author writes it. It has the forms of a Due, but for the bare span.
type Opens string

// UnmarshalText implements encoding.TextUnmarshaler.
func (o *Opens) UnmarshalText(text []byte) error {
	opens := Opens(strings.TrimSpace(string(text)))
	if opens.At(anyTime, "") <= 0 {
		return fmt.Errorf("%s is not a time like 2026-05-12, 2026-05-12T09:00, 2026-05-12T09:00:00Z or start+14d; "+
			"write dates year first", fault.Quote(string(text)))
	}
	*o = opens
	return nil
}

// At returns the first instant at which the task is open for a learner in zone, or zero if it always is.
func (o Opens) At(start Time, zone Zone) Time {
	if o == "" {
		return 0
	}
	first, _ := readDate(string(o), start, zone)
	return first
}

// FollowsStart reports whether the time is counted from the learner's start.
func (o Opens) FollowsStart() bool { return followsStart(string(o)) }

const startWord = "start"

func followsStart(text string) bool { return strings.HasPrefix(strings.ToLower(text), startWord) }

// readDate returns the first and the last instant that a text stands for, which differ only for a whole day.
// They are zero if it cannot be read.
func readDate(text string, start Time, zone Zone) (first, last Time) {
	if followsStart(text) {
		at := readOffset(text[len(startWord):], start, zone)
		return at, at
	}
	var instant Time
	if instant.UnmarshalText([]byte(text)) == nil {
		return instant, instant
	}
	text = strings.NewReplacer(" ", "T", "/", "-").Replace(text)
	day, err := time.Parse("2006-1-2", text)
	if err == nil && day.Year() <= yearMax {
		noon := time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, zone.location())
		return whenClocksShow(noon, 0), zone.NextMidnight(At(noon)) - 1
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		t, err := time.ParseInLocation(layout, text, zone.location())
		if err == nil && t.Year() <= yearMax {
			return At(t), At(t)
		}
	}
	return 0, 0
}

// readOffset reads what follows the word "start": nothing, or a plus and a span.
func readOffset(text string, start Time, zone Zone) Time {
	offset := strings.ReplaceAll(text, " ", "")
	if offset == "" || offset == "+0d" || offset == "+0w" {
		return start
	}
	var span Duration
	written, hasPlus := strings.CutPrefix(offset, "+")
	if !hasPlus || span.UnmarshalText([]byte(written)) != nil {
		return 0
	}
	return zone.Add(start, span)
}
