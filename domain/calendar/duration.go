package calendar

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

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
	durationPart  = pattern.Lazy(`^(\d{1,9}(?:\.\d+)?) *([smhdw]) *`)
)

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) {
	seconds := float64(d) / float64(Second)
	return []byte(strconv.FormatFloat(seconds, 'f', -1, 64) + "s"), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error {
	var sum float64
	rest := strings.ToLower(strings.TrimSpace(string(text)))
	for rest != "" {
		part := durationPart().FindStringSubmatch(rest)
		if part == nil {
			return fmt.Errorf("%s is not a duration like 90s, 48h or 7d", fault.Quote(string(text)))
		}
		count, _ := strconv.ParseFloat(part[1], 64) // The pattern admits only numbers.
		sum += count * float64(durationUnits[part[2]])
		rest = rest[len(part[0]):]
	}
	if sum < float64(Second) || sum > float64(durationMax) {
		return errors.New("must be from 1s to 3650d")
	}
	*d = Duration(math.Round(sum))
	return nil
}
