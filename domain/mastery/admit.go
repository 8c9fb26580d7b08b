package mastery

import (
	"maps"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Admit takes in new pieces, and returns how each of their indicators moved. Only it and Correct change a
// level, so every change cites its evidence. A piece that upsets a settled picture is marked as such.
func (m *Model) Admit(pieces []record.Evidence, earlier Ledger) ([]record.IndicatorChange, error) {
	changes := m.startChanges(pieces)
	m.addInOrder(pieces)
	if len(m.Stale) > 0 {
		if err := m.rebuild(pieces, earlier, Selection{Indicators: m.Stale}, func([]record.Evidence) {}); err != nil {
			return nil, err
		}
	}
	m.Train(pieces)
	return m.endChanges(changes), nil
}

// Correct is Admit for pieces that take the place of earlier ones. The predictor cannot take an answer back, so it
// starts again from the whole ledger. That is read once, and show is given each submission as it was last corrected.
func (m *Model) Correct(pieces []record.Evidence, earlier Ledger, show func([]record.Evidence)) ([]record.IndicatorChange, error) {
	changes := m.startChanges(pieces)
	m.addInOrder(pieces)
	m.Predictor = Predictor{Skills: map[string]Counts{}}
	err := m.rebuild(pieces, earlier, Selection{}, func(submission []record.Evidence) {
		m.Train(submission)
		show(submission)
	})
	return m.endChanges(changes), err
}

// Postpone leaves pieces for the next Correct, so that a long run of corrections reads the ledger only once.
func (m *Model) Postpone(pieces []record.Evidence) []record.IndicatorChange {
	for _, p := range pieces {
		m.markStale(p.Indicator)
	}
	return m.endChanges(m.startChanges(pieces))
}

// addInOrder adds the pieces that follow the earlier ones, and marks the indicators of the rest as stale.
func (m *Model) addInOrder(pieces []record.Evidence) {
	for i := range pieces {
		p := &pieces[i]
		if m.Follows(*p) {
			p.Contradicts = m.Of(p.Indicator).contradicted(*p)
			m.Add(*p)
		} else {
			m.markStale(p.Indicator)
		}
	}
}

func (m *Model) markStale(indicator string) {
	if !slices.Contains(m.Stale, indicator) {
		m.Stale = append(slices.Clip(m.Stale), indicator)
	}
}

// rebuild works the stale indicators out again, with new pieces in their places among the earlier ones.
// It notes in each new piece what it contradicts there, and shows each submission that it reads.
func (m *Model) rebuild(pieces []record.Evidence, earlier Ledger, only Selection, show func([]record.Evidence)) error {
	ledger := earlier.With(pieces)
	projects, err := ledger.Projects()
	if err != nil {
		return err
	}
	added := map[string]*record.Evidence{}
	for i := range pieces {
		added[pieces[i].ID] = &pieces[i]
	}
	rebuilt := map[string]Indicator{}
	for _, indicator := range m.Stale {
		rebuilt[indicator] = newIndicator()
	}
	err = ledger(only, func(recorded []record.Evidence) {
		submission := Live(recorded)
		for _, p := range submission {
			known, stale := rebuilt[p.Indicator]
			revised := p.Kind == record.ProjectWork && projects[ProjectSkill{p.TaskID, p.Indicator}].ID != p.ID
			if !stale || revised {
				continue
			}
			if piece, isNew := added[p.ID]; isNew {
				piece.Contradicts = known.contradicted(p)
			}
			rebuilt[p.Indicator] = known.with(p)
		}
		show(submission)
	})
	maps.Copy(m.Indicators, rebuilt)
	m.Stale = nil
	return err
}

// startChanges returns a change for each indicator that the pieces bear on or that is stale, with where it stands now.
func (m *Model) startChanges(pieces []record.Evidence) []record.IndicatorChange {
	var changes []record.IndicatorChange
	changeOf := func(indicator string) *record.IndicatorChange {
		i := slices.IndexFunc(changes, func(c record.IndicatorChange) bool { return c.Indicator == indicator })
		if i < 0 {
			i = len(changes)
			known := m.Of(indicator)
			start := record.IndicatorChange{
				Indicator:    indicator,
				LevelFrom:    known.Level,
				EstimateFrom: known.Estimate,
				Evidence:     []string{},
			}
			changes = append(changes, start)
		}
		return &changes[i]
	}
	for _, p := range pieces {
		change := changeOf(p.Indicator)
		change.Evidence = append(change.Evidence, p.ID)
	}
	for _, indicator := range m.Stale {
		changeOf(indicator)
	}
	return changes
}

// endChanges fills in where each indicator stands now.
func (m *Model) endChanges(changes []record.IndicatorChange) []record.IndicatorChange {
	for i := range changes {
		known := m.Of(changes[i].Indicator)
		changes[i].LevelTo = known.Level
		changes[i].EstimateTo = known.Estimate
	}
	return changes
}

// RetakeChanges returns how each indicator moves when a retake puts the whole model away.
func (m *Model) RetakeChanges() []record.IndicatorChange {
	var changes []record.IndicatorChange
	for _, id := range slices.Sorted(maps.Keys(m.Indicators)) {
		known := m.Of(id)
		changes = append(changes, record.IndicatorChange{
			Indicator:    id,
			LevelFrom:    known.Level,
			EstimateFrom: known.Estimate,
			EstimateTo:   priorEstimate,
			Evidence:     []string{},
		})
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
