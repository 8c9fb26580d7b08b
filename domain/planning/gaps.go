package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Gaps returns what lies between the model and the goals, prerequisites before what requires them.
func Gaps(c *course.Course, goals []course.Goal, model *mastery.Model) []record.Gap {
	targets := targetsOf(goals)
	gaps := make([]record.Gap, 0, len(targets))
	visited := make(map[string]bool, len(targets))
	var visit func(id string)
	visit = func(id string) {
		if visited[id] {
			return
		}
		visited[id] = true
		gap := record.Gap{Indicator: id, Level: model.Of(id).Level, Target: targets[id]}
		if gap.Target == 0 {
			gap.Target = mastery.Developing
			gap.Prerequisite = true
		}
		if gap.Level >= gap.Target {
			return
		}
		for _, required := range c.Indicator(id).Requires {
			visit(required)
		}
		gaps = append(gaps, gap)
	}
	for _, indicator := range c.Indicators {
		if targets[indicator.ID] > 0 {
			visit(indicator.ID)
		}
	}
	return gaps
}

// targetsOf returns the highest level that any of the goals needs in each indicator.
func targetsOf(goals []course.Goal) map[string]int {
	if len(goals) == 1 {
		return goals[0].Targets
	}
	targets := map[string]int{}
	for _, goal := range goals {
		for indicator, level := range goal.Targets {
			targets[indicator] = max(targets[indicator], level)
		}
	}
	return targets
}

// Met reports whether a goal's levels are reached and its tasks passed.
func (p *Progress) Met(goal course.Goal, model *mastery.Model) bool {
	for indicator, level := range goal.Targets {
		if model.Of(indicator).Level < level {
			return false
		}
	}
	for _, id := range goal.Tasks {
		if !p.Passed(id) {
			return false
		}
	}
	return true
}
