// Package mastery turns evidence into levels, and knows which evidence is independent.
package mastery

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Model is what a learner can do. It grows with the course, never with the learner's history.
type Model struct {
	Indicators map[string]Indicator `json:"indicators"`
	Predictor  Predictor            `json:"predictor"`
	// Seen holds when each question was last answered.
	Seen calendar.Times `json:"seen"`
	// Variants counts the answers to each template.
	Variants map[string]int `json:"variants,omitempty"`
	// Given and Helped hold when a source last gave evidence or had a hint shown, while that matters.
	Given  calendar.Times `json:"given"`
	Helped calendar.Times `json:"helped"`
	// Solved names, for each question, the variants whose solutions the learner has read. It is never forgotten.
	Solved map[string][]string `json:"solved,omitempty"`
	// Stale names the indicators that have yet to be worked out again. It is stored only between the steps of a long regrade.
	Stale []string `json:"stale,omitempty"`
}

// Clone returns a copy that can be changed without touching m.
func (m Model) Clone() Model {
	m.Indicators = record.Writable(m.Indicators)
	m.Variants = record.Writable(m.Variants)
	m.Predictor.Skills = record.Writable(m.Predictor.Skills)
	m.Seen = record.Writable(m.Seen)
	m.Given = record.Writable(m.Given)
	m.Helped = record.Writable(m.Helped)
	m.Solved = record.Writable(m.Solved)
	return m
}

// Of returns what is known of an indicator.
func (m *Model) Of(indicator string) Indicator {
	if known, ok := m.Indicators[indicator]; ok {
		return known
	}
	return newIndicator()
}

// Follows reports whether p can simply be added, rather than have its indicator worked out again.
func (m *Model) Follows(p record.Evidence) bool {
	return p.Supersedes == "" && p.At >= m.Of(p.Indicator).At
}

// Add takes in a piece that Follows.
func (m *Model) Add(p record.Evidence) { m.Indicators[p.Indicator] = m.Of(p.Indicator).with(p) }

// Live returns the pieces that nothing supersedes, in order of time.
// A correction takes the place of the piece that it corrects.
func Live(ledger []record.Evidence) []record.Evidence {
	live := make([]record.Evidence, 0, len(ledger))
	position := make(map[string]int, len(ledger))
	for _, p := range ledger {
		if i, replaces := position[p.Supersedes]; replaces {
			position[p.ID] = i
			live[i] = p
		} else {
			position[p.ID] = len(live)
			live = append(live, p)
		}
	}
	slices.SortStableFunc(live, func(a, b record.Evidence) int { return cmp.Compare(a.At, b.At) })
	return live
}
