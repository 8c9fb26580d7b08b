// Package calendar holds instants, spans and a learner's local time. It never reads a clock.
package calendar

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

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

// Earliest returns the earlier of two instants, where zero means never.
func Earliest(a, b Time) Time {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

func (t Time) String() string { return string(t.text()) }

// MarshalText implements encoding.TextMarshaler.
func (t Time) MarshalText() ([]byte, error) { return t.text(), nil }

// text adds the milliseconds itself, since package time is quick only for its own layouts.
func (t Time) text() []byte {
	std := t.Std()
	text, ms := std.AppendFormat(make([]byte, 0, len(time.RFC3339)), time.RFC3339), std.Nanosecond()/1e6
	return append(text[:len(text)-len("Z")], '.', byte('0'+ms/100), byte('0'+ms/10%10), byte('0'+ms%10), 'Z')
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Time) UnmarshalText(text []byte) error {
	parsed, err := time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(string(text)), " ", "T", 1))
	if err != nil || parsed.Unix() < 0 || parsed.Year() > yearMax {
		return fmt.Errorf("%s is not a time like 2026-05-12T09:30:00Z", fault.Quote(string(text)))
	}
	*t = At(parsed)
	return nil
}

// yearMax leaves room to add any Duration and still have four digits.
const yearMax = 9000

// Times maps names to instants. It is the largest part of a learner's state, so it is stored as
// plain numbers and read without reflection.
type Times map[string]Time

// MarshalJSON implements json.Marshaler.
func (ts Times) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, name := range slices.Sorted(maps.Keys(ts)) {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(append(gjson.AppendJSONString(out, name), ':'), int64(ts[name]), 10)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (ts *Times) UnmarshalJSON(data []byte) error {
	*ts = Times{}
	gjson.ParseBytes(data).ForEach(func(name, at gjson.Result) bool {
		(*ts)[name.Str] = Time(at.Num)
		return true
	})
	return nil
}

// Duration is a span in milliseconds. As text it is 90s, 15m, 48h, 7d, 2w or a sum such as 1h30m.
type Duration int64

// Common spans.
const (
	Second Duration = 1000
	Minute          = 60 * Second
	Hour            = 60 * Minute
	Day             = 24 * Hour

	durationMax = 3650 * Day
)

var (
	durationUnits = map[string]Duration{"s": Second, "m": Minute, "h": Hour, "d": Day, "w": 7 * Day}
	durationPart  = regexp.MustCompile(`^(\d{1,9}(?:\.\d+)?) *([smhdw]) *`)
)

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) {
	return []byte(strconv.FormatFloat(float64(d)/float64(Second), 'f', -1, 64) + "s"), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error {
	var sum float64
	for rest := strings.ToLower(strings.TrimSpace(string(text))); rest != ""; {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil {
			return fmt.Errorf("%s is not a duration like 90s, 48h or 7d", fault.Quote(string(text)))
		}
		count, _ := strconv.ParseFloat(part[1], 64) // the pattern admits only numbers
		sum += count * float64(durationUnits[part[2]])
		rest = rest[len(part[0]):]
	}
	if sum < float64(Second) || sum > float64(durationMax) {
		return errors.New("must be from 1s to 3650d")
	}
	*d = Duration(sum + 0.5)
	return nil
}
