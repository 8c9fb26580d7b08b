package simulation

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Exchanges is empty, since simulated learners do not talk to the tutor.
func (*memoryStore) Exchanges(string, string, int) ([]record.Message, error) { return nil, nil }

// Draft is empty, since simulated learners save no drafts.
func (*memoryStore) Draft(string, bool, calendar.Time) (json.RawMessage, error) { return nil, nil }

// Snapshot is empty, since simulated projects have no text.
func (*memoryStore) Snapshot(string, string) (string, error) { return "", nil }
