package review

import (
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
)

// OverallProgress returns how far along a learner is, from 0 to 1. Each goal counts the same.
func OverallProgress(goals []course.Goal, model *mastery.Model, progress *planning.Progress) float64 {
	mean := 0.0
	for _, goal := range goals {
		mean += progressOf(goal, Period{Model: model, Progress: progress}) / float64(len(goals))
	}
	return mean
}
