package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

const (
	needUpkeep = 0.75
	// upkeepBelow leaves some tasks for the path itself before StallAfter.
	upkeepBelow = 8
	// readingsToDoubt is after how many readings of its lesson a lost skill casts doubt on its prerequisites.
	readingsToDoubt = 2
)

// gatherUpkeep looks after the skills that have their level: it teaches again what was lost, checks
// what luck may have earned, and reviews what has rested. None of it closes a gap, so nobody waits
// for it, and it gives way before it could stall the learner.
func (pl *planner) gatherUpkeep(gaps []record.Gap) {
	if pl.progress.Fruitless >= upkeepBelow {
		return
	}
	opensAt, struggling, targets := pl.opensAt, pl.struggling, targetsOf(pl.Goals)
	asking := false // questions on the first skill that wants them, since picking them is the costly part
	for _, indicator := range pl.Course.Indicators {
		id, known := indicator.ID, pl.Model.Of(indicator.ID)
		if targets[id] == 0 || slices.ContainsFunc(gaps, func(g record.Gap) bool { return g.Indicator == id }) {
			continue
		}
		switch {
		case pl.offerTeaching(id, ready) || asking:
		case !known.Sure():
			asking = pl.offerCheck(id, goalTaskValue, ready)
		case known.Fading(pl.Now):
			c := candidate{Candidate: terms(record.Refresh, id, goalTaskValue, 1, needUpkeep), tier: ready}
			asking = pl.offerMadeUp(c, course.ReviewPrefix, pl.practice(id, false, 1))
		}
	}
	pl.opensAt, pl.struggling = opensAt, struggling
}

func (pl *planner) offerCheck(indicator string, value float64, t tier) bool {
	c := candidate{Candidate: terms(record.Practise, indicator, value, 1, needUpkeep), tier: t}
	return pl.offerMadeUp(c, course.ReviewPrefix, pl.practice(indicator, false, min(practiceSize, pl.Model.Of(indicator).Unproven())))
}

// offerTeaching offers the lesson that was read longest ago, if the skill is lost and none was read since.
func (pl *planner) offerTeaching(indicator string, t tier) bool {
	known := pl.Model.Of(indicator)
	if !known.Lost() {
		return false
	}
	var lesson *course.Task
	for _, task := range pl.Course.TasksOn(indicator) {
		past := pl.progress.Tasks[task.ID]
		switch {
		case task.Type != course.Lesson || len(pl.progress.Locks(task)) > 0:
		case past.At > known.At:
			return false
		case lesson == nil || past.At < pl.progress.Tasks[lesson.ID].At:
			lesson = task
		}
	}
	if lesson == nil || pl.progress.Tasks[lesson.ID].AsideUntil > pl.Now {
		return false
	}
	if pl.progress.Tasks[lesson.ID].Passes >= readingsToDoubt {
		for _, required := range pl.Course.Indicator(indicator).Requires {
			if before := pl.Model.Of(required); !before.Sure() && (pl.offerTeaching(required, t) || pl.offerCheck(required, 1, t)) {
				return true
			}
		}
	}
	c := candidate{Candidate: terms(record.Remedy, indicator, 1-known.Estimate/2, 1, needFull), tier: t}
	if c.TaskID, c.CompletionProbability = lesson.ID, lessonChance; !pl.progress.Tasks[lesson.ID].Passed() {
		c.Purpose = record.Learn
	}
	return pl.offer(c, lesson.Minutes)
}
