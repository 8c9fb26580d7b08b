package roster

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

var word = regexp.MustCompile(`[A-Za-z]+`)

// readZone corrects the letter case and spaces of a zone's name. It leaves an unknown name for the enrolment's check to report.
func readZone(text string) calendar.Zone {
	if text == "99" { // Moodle writes this where no zone is set.
		return ""
	}
	capitalised := word.ReplaceAllStringFunc(strings.ReplaceAll(text, " ", "_"), func(w string) string {
		return strings.ToUpper(w[:1]) + strings.ToLower(w[1:])
	})
	for _, spelling := range []string{text, capitalised, strings.ToUpper(text)} {
		var zone calendar.Zone
		err := zone.UnmarshalText([]byte(spelling))
		if err == nil {
			return zone
		}
	}
	return calendar.Zone(text)
}

const monthFirst = "1 2 2006"

var (
	// In these layouts, a space stands for any separator.
	dateLayouts = []string{
		"2006 1 2",
		"20060102",
		"2 1 2006",
		monthFirst,
		"2 Jan 2006",
		"2 January 2006",
		"Jan 2 2006",
		"January 2 2006",
		"2 Jan 06",
	}
	clockLayouts  = []string{"", " 15:04", " 15:04:05", " 3:04 PM", " 3:04:05 PM"}
	dateSeparator = regexp.MustCompile(`[-/.,\s]+`)
	beforeClock   = regexp.MustCompile(`(\d)T(\d)`)
)

// readStart reads an instant, or a date or time in the learner's zone. It never guesses which of day and month comes first.
func readStart(text string, zone calendar.Zone) (calendar.Time, error) {
	if text == "" {
		return 0, nil
	}
	var start calendar.Time
	err := start.UnmarshalText([]byte(text))
	if err == nil {
		return start, nil
	}
	location, _ := time.LoadLocation(string(zone)) // The enrolment's check reports a bad zone.
	spaced := beforeClock.ReplaceAllString(strings.ToUpper(text), "$1 $2")
	spaced = dateSeparator.ReplaceAllString(spaced, " ")
	for _, date := range dateLayouts {
		if date == monthFirst && strings.Contains(text, ".") {
			continue // Wherever dates are written with points, the day comes first.
		}
		for _, clock := range clockLayouts {
			reading, err := time.ParseInLocation(date+clock, spaced, cmp.Or(location, time.UTC))
			if err != nil {
				continue
			}
			if start != 0 && start != calendar.At(reading) {
				return 0, fmt.Errorf("%s may have the day or the month first; write it like 2026-05-12", fault.Quote(text))
			}
			start = calendar.At(reading)
		}
	}
	if start <= 0 {
		return 0, fmt.Errorf("%s is not a date like 2026-05-12 or 2026-05-12 09:30", fault.Quote(text))
	}
	return start, nil
}
