package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Goals returns the goals with these ids, or all of the course's if it has none of them.
func Goals(c *course.Course, ids []string) []course.Goal {
	chosen := slices.DeleteFunc(slices.Clone(c.Goals), func(g course.Goal) bool { return !slices.Contains(ids, g.ID) })
	if len(chosen) == 0 {
		return c.Goals
	}
	return chosen
}

// Gaps returns what lies between the model and the goals, prerequisites before what requires them.
func Gaps(c *course.Course, goals []course.Goal, model *mastery.Model) []record.Gap {
	targets := targetsOf(goals)
	gaps, visited := make([]record.Gap, 0, len(targets)), make(map[string]bool, len(targets))
	var visit func(id string)
	visit = func(id string) {
		if visited[id] {
			return
		}
		visited[id] = true
		gap := record.Gap{Indicator: id, Level: model.Of(id).Level, Target: targets[id]}
		if gap.Target == 0 {
			gap.Target, gap.Prerequisite = mastery.Developing, true
		}
		if gap.Level < gap.Target {
			for _, required := range c.Indicator(id).Requires {
				visit(required)
			}
			gaps = append(gaps, gap)
		}
	}
	for _, indicator := range c.Indicators {
		if targets[indicator.ID] > 0 {
			visit(indicator.ID)
		}
	}
	return gaps
}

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
	return !slices.ContainsFunc(goal.Tasks, func(id string) bool { return !p.Tasks[id].Passed() })
}
