package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
)

// Spent is how much of their share a learner has used in one course. It is kept in the row of the
// state, so counting writes no row of its own. A backup leaves it out, so a restore starts it again.
type Spent struct {
	// Today holds what was used on the day that starts at Day, by the name of the resource.
	Day   calendar.Time  `json:"day,omitempty"`
	Today map[string]int `json:"today,omitempty"`
	// WebhooksUntil is when the webhooks so far would all be out, had they gone at the steady pace.
	WebhooksUntil calendar.Time `json:"webhooksUntil,omitempty"`
	// StoredBytes is the size of the journal, the evaluations and the files. A commit adds to it.
	StoredBytes int `json:"storedBytes,omitempty"`
}

// decodedSpent saves decoding a Spent, which a save of a draft reads and leaves as it is.
var decodedSpent = cache.New[string, Spent](64 << 10)

// Spent returns the caller's own copy of what the learner has used.
func (e *Enrolment) Spent() (Spent, error) {
	spent, known := decodedSpent.Get(e.spentJSON)
	if !known && e.spentJSON != "" {
		if err := json.Unmarshal([]byte(e.spentJSON), &spent); err != nil {
			return spent, fmt.Errorf("stored share: %w", err)
		}
		decodedSpent.Put(strings.Clone(e.spentJSON), spent, len(e.spentJSON))
	}
	spent.Today = maps.Clone(spent.Today)
	return spent, nil
}

// DayOf returns when the day of a learner's share began.
func DayOf(t calendar.Time) calendar.Time { return t - t%calendar.Time(calendar.Day) }
