package misconception

import (
	"maps"
	"slices"

	"stepwell/domain/record"
)

// Replay works every case out again from the whole ledger, since a case cannot take a piece back.
type Replay struct{ before, cases Cases }

// Replay forgets all but the remedies. The cases are whole again once they have observed every submission.
func (cs Cases) Replay() Replay {
	before := maps.Clone(cs)
	for id, c := range cs {
		cs[id] = Case{Remedies: c.Remedies}
	}
	return Replay{before: before, cases: cs}
}

// Observe takes in the next submission, as it was last corrected. That includes a draft which
// was revised, because what it showed of a misconception still happened.
func (r Replay) Observe(submission []record.Evidence) { r.cases.Observe(submission) }

// Changes returns how the cases have moved since the replay began, and cites the pieces that called for it.
func (r Replay) Changes(corrections []record.Evidence) []record.MisconceptionChange {
	cited := []string{}
	for _, p := range corrections {
		cited = append(cited, p.ID)
	}
	var changes []record.MisconceptionChange
	for _, id := range slices.Sorted(maps.Keys(r.cases)) {
		if from, to := r.before[id].Status, r.cases[id].Status; from != to {
			changes = append(changes, record.MisconceptionChange{ID: id, From: from, To: to, Evidence: cited})
		}
	}
	return changes
}
