package review

import (
	"maps"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

const (
	week = 7 * calendar.Day
	// horizon is how far ahead a date is still worth naming.
	horizon = 3650 * calendar.Day
)

// paceOf dates a goal by the period's pace or, if the period brought nothing, by the pace since the start.
// Before is how far along the goal was when the period began.
func paceOf(goal course.Goal, before float64, p Period, from calendar.Time) record.GoalPace {
	perMillisecond := func(gain float64, since calendar.Time) float64 {
		// A burst within one day says little about a week.
		return gain / float64(max(p.Now.Since(since), calendar.Day))
	}
	progress := progressOf(goal, p)
	rate := perMillisecond(progress-before, from)
	pace := record.GoalPace{ID: goal.ID, Progress: progress, PerWeek: record.Round(rate * float64(week))}
	if rate <= 0 {
		rate = perMillisecond(progress, p.StartedAt)
	}
	if rate <= 0 || progress >= 1 {
		return pace
	}
	if left := (1 - progress) / rate; left < float64(horizon) {
		pace.LikelyAt = p.Now.Add(calendar.Duration(left) / calendar.Minute * calendar.Minute)
	}
	return pace
}

// progressOf counts each level and each task of a goal as one step, and the pieces toward the next level as part of one.
func progressOf(goal course.Goal, p Period) float64 {
	done := 0.0
	steps := float64(len(goal.Tasks))
	for _, id := range slices.Sorted(maps.Keys(goal.Targets)) {
		known := p.Model.Of(id)
		target := float64(goal.Targets[id])
		towardNext := float64(course.PiecesPerRise-known.Lacking()) / course.PiecesPerRise
		done += min(target, float64(known.Level)+towardNext)
		steps += target
	}
	for _, id := range goal.Tasks {
		if p.Progress.Passed(id) {
			done++
		}
	}
	return record.Round(done / steps)
}

// OverallProgress returns how far along a learner is, from 0 to 1. Each goal counts the same.
func OverallProgress(goals []course.Goal, model *mastery.Model, progress *planning.Progress) float64 {
	mean := 0.0
	for _, goal := range goals {
		mean += progressOf(goal, Period{Model: model, Progress: progress}) / float64(len(goals))
	}
	return mean
}
