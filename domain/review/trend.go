package review

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// pointsMax is about how many points a chart has at most.
const pointsMax = 60

// trendOf walks back from the model as it is through the changes that the period logged.
func trendOf(competency course.Competency, p Period, from calendar.Time) record.CompetencyTrend {
	estimates := map[string]float64{}
	for _, indicator := range competency.Indicators {
		estimates[indicator.ID] = p.Model.Of(indicator.ID).Estimate
	}
	meanAt := func(at calendar.Time) record.Point {
		sum := 0.0
		for _, indicator := range competency.Indicators {
			sum += estimates[indicator.ID]
		}
		return record.Point{At: at, Estimate: record.Round(sum / float64(len(estimates)))}
	}

	spacing := p.Now.Since(from) / pointsMax
	series := []record.Point{meanAt(p.Now)}
	for _, decision := range slices.Backward(p.Decisions) {
		after := meanAt(decision.At)
		moved := undo(decision, estimates)
		farEnough := series[len(series)-1].At.Since(decision.At) > spacing
		if moved && farEnough && decision.At > from {
			series = append(series, after)
		}
	}
	series = append(series, meanAt(min(from, p.Now-1)))
	slices.Reverse(series)

	change := series[len(series)-1].Estimate - series[0].Estimate
	return record.CompetencyTrend{ID: competency.ID, Series: series, Trend: mastery.TrendOf(change)}
}

// undo sets the estimates back to what they were before a decision, and reports whether it bore on any of them.
func undo(decision record.Decision, estimates map[string]float64) bool {
	moved := false
	for _, change := range decision.Indicators {
		if _, ours := estimates[change.Indicator]; ours {
			estimates[change.Indicator] = change.EstimateFrom
			moved = true
		}
	}
	return moved
}
