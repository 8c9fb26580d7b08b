package view

import (
	"stepwell/domain/misconception"
	"stepwell/domain/record"
)

// Model is what the agent believes that a learner knows and misunderstands.
type Model struct {
	Version        int                 `json:"version"`
	Indicators     map[string]skill    `json:"indicators"`
	Gaps           []record.Gap        `json:"gaps"`
	Misconceptions []heldMisconception `json:"misconceptions"`
}

type skill struct {
	Level      int     `json:"level"`
	Estimate   float64 `json:"estimate"`
	Confidence float64 `json:"confidence"`
	Trend      string  `json:"trend"`
}

type heldMisconception struct {
	ID        string                     `json:"id"`
	Status    record.MisconceptionStatus `json:"status"`
	Indicator string                     `json:"indicator"`
	Title     string                     `json:"title,omitempty"`
}

// Model shows the learner's model, without what the newest version of the course has dropped.
func (s Source) Model() Model {
	view := Model{
		Version:        s.State.ModelVersion,
		Indicators:     map[string]skill{},
		Gaps:           orEmpty(s.State.Gaps(s.Newest)),
		Misconceptions: []heldMisconception{},
	}
	for _, each := range s.Newest.Indicators {
		known := s.State.Model.Of(each.ID)
		view.Indicators[each.ID] = skill{
			Level:      known.Level,
			Estimate:   known.Estimate,
			Confidence: known.ConfidenceAt(s.Now),
			Trend:      known.Trend(),
		}
	}
	for _, id := range s.State.Misconceptions.Listed() {
		held := heldMisconception{
			ID:        id,
			Status:    s.State.Misconceptions[id].Status,
			Indicator: misconception.IndicatorOf(s.Newest, id),
		}
		if held.Indicator == "" {
			continue
		}
		if named := s.Newest.Misconception(id); named != nil {
			held.Title = s.State.Voice(s.Newest).Read(named.Title)
		}
		view.Misconceptions = append(view.Misconceptions, held)
	}
	return view
}
