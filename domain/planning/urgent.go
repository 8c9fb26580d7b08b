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
// project or the redoing of a copied one, the probes and remedies of misconceptions, and the basics
// behind a task that was sent back.
func (pl *planner) offerUrgent(goalsMet bool) {
	if !goalsMet && pl.progress.DiagnosticPending(pl.Course) {
		// It cannot be failed, so it outweighs the rest.
		pl.offer(urgently(record.Diagnose, ""), means{taskID: pl.Course.Diagnostic, chance: 1})
	}
	for _, project := range pl.Doubted {
		explanation := means{taskID: course.ExplainPrefix + project, chance: lessonChance, minutes: minutesPerQuestion}
		pl.offer(urgently(record.Explain, ""), explanation)
	}
	for _, id := range pl.Owed {
		if project := pl.Course.Task(id); project != nil && !pl.progress.Passed(id) {
			pl.offerTask(urgently(record.Redo, ""), project)
		}
	}
	for _, concern := range pl.Concerns {
		if !concern.Slip {
			pl.offerForConcern(concern)
		}
	}
	if len(pl.candidates) == 0 && !goalsMet {
		pl.offerBasics()
	}
	for _, concern := range pl.Concerns {
		if concern.Slip && len(pl.candidates) == 0 {
			pl.offerProbe(concern)
		}
	}
	// What is out of reach here does not hold the learner up: the path carries on.
	pl.obstacles = obstacles{}
	clear(pl.claims)
}

func (pl *planner) offerForConcern(concern misconception.Concern) {
	if concern.Probes > 0 {
		pl.offerProbe(concern)
		return
	}
	for _, remedy := range concern.Remedies(pl.Course) {
		pl.offerRemedy(concern, remedy)
	}
}

// offerRemedy offers the author's remedy for a misconception. If that is the lesson that the learner
// has just read, they get the misconception's explanation in its place. Neither comes a third time.
func (pl *planner) offerRemedy(concern misconception.Concern, remedy *course.Task) {
	a := urgently(record.Remedy, concern.Indicator)
	study, found := pl.library.studyOn(concern.Indicator)
	readLast := pl.library.justRead(remedy.ID) && pl.progress.Tasks[remedy.ID].At > pl.progress.Tasks[study.taskID].At
	isLesson := remedy.Type == course.Lesson
	isWornOut := isLesson && pl.library.isWornOut(remedy.ID)
	switch {
	case isLesson && found && (readLast || isWornOut) && !pl.library.isWornOut(study.taskID):
		pl.offer(a, study)
	case !isWornOut:
		pl.offerTask(a, remedy)
	}
}

func (pl *planner) offerProbe(concern misconception.Concern) {
	// Whoever missed a probe without taking its trap would only guess at another.
	last := pl.progress.Tasks[course.ProbePrefix+concern.Indicator]
	missedProbe := concern.Since > 0 && last.At > concern.Since && last.Failures > 0
	if missedProbe && pl.offerTeaching(concern.Indicator, urgent) {
		return
	}
	a := urgently(record.Probe, concern.Indicator)
	if concern.Slip {
		a.motive = afterSlip
	}
	pl.offerMadeUp(a, course.ProbePrefix, pl.probeQuestions(concern))
}
