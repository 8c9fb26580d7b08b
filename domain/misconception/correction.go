package misconception

import (
	"maps"
	"slices"

	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Correct takes in pieces that correct earlier ones, and works every case out again from the whole ledger, which holds them too.
func (cs Cases) Correct(corrections, ledger []record.Evidence) []record.MisconceptionChange {
	before := maps.Clone(cs)
	cs.rebuild(mastery.Live(keepingDrafts(slices.Clone(ledger))))

	var cited []string
	for _, p := range corrections {
		cited = append(cited, p.ID)
	}
	var changes []record.MisconceptionChange
	for _, id := range slices.Sorted(maps.Keys(cs)) {
		if from, to := before[id].Status, cs[id].Status; from != to {
			changes = append(changes, record.MisconceptionChange{ID: id, From: from, To: to, Evidence: cited})
		}
	}
	return changes
}

// rebuild forgets all but the remedies, and observes the pieces again one submission at a time.
func (cs Cases) rebuild(live []record.Evidence) {
	for id, c := range cs {
		cs[id] = Case{Remedies: c.Remedies}
	}
	for len(live) > 0 {
		end := 1
		for end < len(live) && live[end].EventID == live[0].EventID {
			end++
		}
		cs.Observe(live[:end])
		live = live[end:]
	}
}

// keepingDrafts lets only corrections supersede. A revision replaces a project's evidence,
// but what the earlier draft showed of a misconception still happened.
func keepingDrafts(ledger []record.Evidence) []record.Evidence {
	evaluationOf := map[string]string{}
	for i, p := range ledger {
		evaluationOf[p.ID] = p.EvaluationID
		if evaluationOf[p.Supersedes] != p.EvaluationID {
			ledger[i].Supersedes = ""
		}
	}
	return ledger
}
