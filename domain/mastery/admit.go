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
		m.rebuild(indicator, ledger, pieces)
	}
	for i := range changes {
		known := m.Of(changes[i].Indicator)
		changes[i].LevelTo = known.Level
		changes[i].EstimateTo = known.Estimate
	}
	return changes, nil
}

// rebuild works an indicator out again with new pieces in their places among the earlier ones.
// It notes in each new piece what it contradicts there.
func (m *Model) rebuild(indicator string, earlier, pieces []record.Evidence) {
	added := map[string]*record.Evidence{}
	for i := range pieces {
		added[pieces[i].ID] = &pieces[i]
	}
	known := newIndicator()
	for _, p := range Live(slices.Concat(earlier, pieces)) {
		if p.Indicator != indicator {
			continue
		}
		if piece, isNew := added[p.ID]; isNew {
			piece.Contradicts = known.contradicted(p)
		}
		known = known.with(p)
	}
	m.Indicators[indicator] = known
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

// Train shows the predictor the answers behind some pieces, in their order.
func (m *Model) Train(pieces []record.Evidence) {
	type answerID struct{ evaluation, question string }
	// An answer gives one piece for each of its question's indicators.
	indicators := map[answerID][]string{}
	for _, p := range pieces {
		id := answerID{p.EvaluationID, p.QuestionID}
		indicators[id] = append(indicators[id], p.Indicator)
	}
	for _, p := range pieces {
		if p.StandsForAnswer() {
			question := &course.Metadata{ID: p.QuestionID, Indicators: indicators[answerID{p.EvaluationID, p.QuestionID}]}
			m.Predictor.Observe(question, p.Supports)
		}
	}
}

// Retrain starts the predictor again from a whole ledger. It cannot take one answer back, so that
// is how it follows a correction.
func (m *Model) Retrain(ledger []record.Evidence) {
	m.Predictor = Predictor{Skills: map[string]Counts{}}
	m.Train(Live(ledger))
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
