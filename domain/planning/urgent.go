package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/misconception"
	"stepwell/domain/record"
)

func urgently(purpose record.Purpose, indicator string) aim {
	return aim{purpose: purpose, indicator: indicator, tier: urgent, value: 1, relevance: 1, need: needFull}
}

// offerUrgent offers what comes before the path: the diagnostic, an explanation of a doubted
// project, and the probes and remedies of misconceptions.
func (pl *planner) offerUrgent(goalsMet bool) {
	if !goalsMet && pl.progress.DiagnosticPending(pl.Course) {
		// It cannot be failed, so it outweighs the rest.
		pl.offer(urgently(record.Diagnose, ""), means{taskID: pl.Course.Diagnostic, chance: 1})
	}
	for _, project := range pl.Doubted {
		explanation := means{taskID: course.ExplainPrefix + project, chance: lessonChance, minutes: minutesPerQuestion}
		pl.offer(urgently(record.Explain, ""), explanation)
	}
	for _, concern := range pl.Concerns {
		if concern.Probes > 0 {
			pl.offerProbe(concern)
			continue
		}
		for _, remedy := range concern.Remedies(pl.Course) {
			pl.offerTask(urgently(record.Remedy, concern.Indicator), remedy, map[string]bool{})
		}
	}
	// What is out of reach here does not hold the learner up: the path carries on.
	pl.obstacles = obstacles{}
}

func (pl *planner) offerProbe(concern misconception.Concern) {
	// Whoever missed a probe without taking its trap would only guess at another.
	last := pl.progress.Tasks[course.ProbePrefix+concern.Indicator]
	missedProbe := concern.Since > 0 && last.At > concern.Since && last.Failures > 0
	if missedProbe && pl.offerTeaching(concern.Indicator, urgent) {
		return
	}
	pl.offerMadeUp(urgently(record.Probe, concern.Indicator), course.ProbePrefix, pl.probeQuestions(concern))
}
