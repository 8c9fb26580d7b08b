package mastery

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Ledger returns the evidence that is recorded so far. It holds at least the pieces of the
// indicator that is asked for, and all pieces for "".
type Ledger func(indicator string) ([]record.Evidence, error)

// Admit takes in new pieces, and returns how each of their indicators moved. Nothing else changes a
// level, so every change cites its evidence. A piece that upsets a settled picture is marked as such.
func (m *Model) Admit(pieces []record.Evidence, earlier Ledger) ([]record.IndicatorChange, error) {
	changes := m.startChanges(pieces)
	var outOfOrder []string
	for i := range pieces {
		p := &pieces[i]
		if m.Follows(*p) {
			p.Contradicts = m.Of(p.Indicator).contradicted(*p)
			m.Add(*p)
		} else if !slices.Contains(outOfOrder, p.Indicator) {
			outOfOrder = append(outOfOrder, p.Indicator)
		}
	}
	for _, indicator := range outOfOrder {
		ledger, err := earlier(indicator)
		if err != nil {
			return nil, err
		}
		m.Rebuild(indicator, slices.Concat(ledger, pieces))
	}
	for i := range changes {
		known := m.Of(changes[i].Indicator)
		changes[i].LevelTo = known.Level
		changes[i].EstimateTo = known.Estimate
	}
	return changes, nil
}

// startChanges returns a change for each indicator that the pieces bear on, with where it stands now.
func (m *Model) startChanges(pieces []record.Evidence) []record.IndicatorChange {
	var changes []record.IndicatorChange
	for _, p := range pieces {
		i := slices.IndexFunc(changes, func(c record.IndicatorChange) bool { return c.Indicator == p.Indicator })
		if i < 0 {
			i = len(changes)
			known := m.Of(p.Indicator)
			changes = append(changes, record.IndicatorChange{Indicator: p.Indicator, LevelFrom: known.Level, EstimateFrom: known.Estimate})
		}
		changes[i].Evidence = append(changes[i].Evidence, p.ID)
	}
	return changes
}

// Train shows the predictor the answers behind some pieces. It cannot take one back, so it sees
// only the first marking of each.
func (m *Model) Train(pieces []record.Evidence, c *course.Course) {
	for _, p := range pieces {
		if p.StandsForAnswer() && p.Supersedes == "" {
			m.Predictor.Observe(c.Metadata(p.QuestionID), p.Supports)
		}
	}
}

// WeakPrerequisite returns a skill that the learner is weak in and that one of these indicators
// requires, or nil. The last indicator that has one decides.
func (m *Model) WeakPrerequisite(c *course.Course, indicators []string) *course.Indicator {
	for _, id := range slices.Backward(indicators) {
		for _, required := range c.Indicator(id).Requires {
			if m.Of(required).Weak() {
				return c.Indicator(required)
			}
		}
	}
	return nil
}
