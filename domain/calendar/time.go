// Package calendar holds instants, spans and a learner's local time. It never reads a clock.
package calendar

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"stepwell/domain/fault"
)

// Time is an instant in Unix milliseconds, which both JavaScript and SQLite hold exactly.
// Zero means "never". As text it is RFC 3339 in UTC.
type Time int64

// At converts a standard time.
func At(t time.Time) Time { return Time(t.UnixMilli()) }

// Std converts to a standard time in UTC.
func (t Time) Std() time.Time { return time.UnixMilli(int64(t)).UTC() }

// Add returns the instant d after t.
func (t Time) Add(d Duration) Time { return t + Time(d) }

// Since returns the span from earlier to t.
func (t Time) Since(earlier Time) Duration { return Duration(t - earlier) }

// ReachedBy reports whether t is set, and is no later than now.
func (t Time) ReachedBy(now Time) bool { return 0 < t && t <= now }

// Earliest returns the first of some instants, where zero means never.
func Earliest(times ...Time) Time {
	var first Time
	for _, t := range times {
		if first == 0 || t != 0 && t < first {
			first = t
		}
	}
	return first
}

func (t Time) String() string { return string(t.text()) }

// MarshalText implements encoding.TextMarshaler.
func (t Time) MarshalText() ([]byte, error) { return t.text(), nil }

// text writes RFC 3339 with milliseconds. It adds those itself, since package time is quick only for its own layouts.
func (t Time) text() []byte {
	std := t.Std()
	text := std.AppendFormat(make([]byte, 0, len(time.RFC3339)), time.RFC3339)
	text = bytes.TrimSuffix(text, []byte("Z"))
	ms := std.Nanosecond() / 1e6
	return append(text, '.', digit(ms/100), digit(ms/10%10), digit(ms%10), 'Z')
}

func digit(n int) byte { return byte('0' + n) }

// UnmarshalText implements encoding.TextUnmarshaler. It also takes lower case, and a space for the T.
func (t *Time) UnmarshalText(text []byte) error {
	strict := strings.Replace(strings.ToUpper(string(text)), " ", "T", 1)
	parsed, err := time.Parse(time.RFC3339, strict)
	if err != nil || parsed.Unix() < 0 || parsed.Year() > yearMax {
		return fmt.Errorf("%s is not a time like 2026-05-12T09:30:00Z", fault.Quote(string(text)))
	}
	*t = At(parsed)
	return nil
}

// yearMax leaves room to add any Duration and still have four digits.
const yearMax = 9000
