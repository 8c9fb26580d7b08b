package calendar

import (
	"fmt"
	"strings"
	"time"

	"stepwell/domain/fault"
)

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
	*q = QuietHours{From: minuteOfDay(from), To: minuteOfDay(to)}
	return nil
}

// Defer returns t, or the end of the quiet hours if t falls within them.
func (q QuietHours) Defer(t Time, zone Zone) Time {
	day := zone.local(t)
	minute := minuteOfDay(day)
	isQuiet := minutesForward(q.From, minute) < minutesForward(q.From, q.To)
	if !isQuiet {
		return t
	}
	if minute >= q.To {
		day = nextDay(day)
	}
	// In an hour that the clocks repeat, the end that is found may be the one that has passed.
	return max(t, whenClocksShow(day, q.To))
}
