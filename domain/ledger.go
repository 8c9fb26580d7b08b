package domain

import (
	"slices"

	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

// admit adds pieces to the ledger and updates the model. Nothing else changes a level or a
// misconception, so every change cites its evidence.
func (t *turn) admit(pieces []record.Evidence, correction bool) error {
	if len(pieces) == 0 {
		return nil
	}
	var changes []record.IndicatorChange
	var unordered, ids []string
	for i := range pieces {
		p := &pieces[i]
		if p.ID == "" {
			p.ID = t.newID("evd")
		}
		known := t.Model.Of(p.Indicator)
		n := slices.IndexFunc(changes, func(c record.IndicatorChange) bool { return c.Indicator == p.Indicator })
		if n < 0 {
			n = len(changes)
			changes = append(changes, record.IndicatorChange{Indicator: p.Indicator, LevelFrom: known.Level, EstimateFrom: known.Estimate})
		}
		changes[n].Evidence, ids = append(changes[n].Evidence, p.ID), append(ids, p.ID)
		if t.Model.Follows(*p) {
			p.Contradicts = known.Contradicted(*p)
			t.Model.Add(*p)
		} else if !slices.Contains(unordered, p.Indicator) {
			unordered = append(unordered, p.Indicator)
		}
	}
	t.out.Evidence = append(t.out.Evidence, pieces...)
	for _, indicator := range unordered {
		ledger, err := t.ledger(indicator)
		if err != nil {
			return err
		}
		t.Model.Rebuild(indicator, ledger)
	}
	for i, change := range changes {
		known := t.Model.Of(change.Indicator)
		changes[i].LevelTo, changes[i].EstimateTo = known.Level, known.Estimate
		if t.Progress.Reach(change.Indicator, known.Level); known.Sure() {
			t.Progress.Secure(change.Indicator)
		}
	}
	misconceptions, err := t.diagnose(pieces, ids, correction)
	t.ModelVersion++
	t.log(record.Decision{Kind: record.ModelDecision, Indicators: changes, Misconceptions: misconceptions})
	t.replan = true
	return err
}

// ledger returns the recorded pieces of an indicator, or of all for "", followed by this turn's.
func (t *turn) ledger(indicator string) ([]record.Evidence, error) {
	recorded, err := t.history.Evidence(indicator)
	return slices.Concat(recorded, t.out.Evidence), err
}

func (t *turn) diagnose(pieces []record.Evidence, ids []string, correction bool) ([]record.MisconceptionChange, error) {
	var changes []record.MisconceptionChange
	if correction {
		ledger, err := t.ledger("")
		if err != nil {
			return nil, err
		}
		changes = t.Misconceptions.Rebuild(mastery.Live(keepingDrafts(ledger)), ids)
	} else {
		changes = t.Misconceptions.Observe(pieces)
	}
	for _, change := range changes {
		t.tally(record.HeldWrongIdea, change.ID, "", countIf(t.Misconceptions[change.ID].Held()))
	}
	for _, id := range t.Misconceptions.Listed() {
		// With no task to remedy it, the explanation in the feedback has to serve.
		if t.Misconceptions[id].Active() && len(planning.RemediesFor(t.course, concernOver(t.course, id))) == 0 {
			t.Misconceptions.Remedy(id, t.At)
		}
	}
	return changes, nil
}

func countIf(counts bool) float64 {
	if counts {
		return 1
	}
	return 0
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
