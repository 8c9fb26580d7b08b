package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

const (
	// upkeepBelow leaves some tasks for the path itself before StallAfter.
	upkeepBelow = 8
	// readingsToDoubt is after how many readings of its lesson a lost skill casts doubt on its prerequisites.
	readingsToDoubt = 2
)

// offerUpkeep looks after the skills that have their level: it teaches again what was lost, checks
// what luck may have earned, and reviews what has rested. None of it closes a gap, so nobody waits
// for it, and it gives way before it could stall the learner.
func (pl *planner) offerUpkeep(gaps []record.Gap) {
	if pl.progress.Fruitless >= upkeepBelow {
		return
	}
	pathObstacles := pl.obstacles
	targets := targetsOf(pl.Goals)
	// Only the first skill that wants questions gets them, since picking them is the costly part.
	quizOffered := false
	for _, indicator := range pl.Course.Indicators {
		id := indicator.ID
		isGap := func(gap record.Gap) bool { return gap.Indicator == id }
		if targets[id] == 0 || slices.ContainsFunc(gaps, isGap) {
			continue
		}
		if taught := pl.offerTeaching(id, ready); !taught && !quizOffered {
			quizOffered = pl.offerUpkeepQuiz(id)
		}
	}
	pl.obstacles = pathObstacles
}

func (pl *planner) offerUpkeepQuiz(indicator string) bool {
	known := pl.Model.Of(indicator)
	if !known.Sure() {
		return pl.offerCheck(indicator, upkeepValue, ready)
	}
	if !known.Fading(pl.Now) {
		return false
	}
	a := aim{purpose: record.Refresh, indicator: indicator, tier: ready, value: upkeepValue, relevance: 1, need: needUpkeep}
	return pl.offerMadeUp(a, course.ReviewPrefix, pl.practiceQuestions(indicator, anyQuestion, 1))
}

// offerCheck offers about as many questions as would put a skill beyond luck.
func (pl *planner) offerCheck(indicator string, value float64, t tier) bool {
	a := aim{purpose: record.Practise, indicator: indicator, tier: t, value: value, relevance: 1, need: needUpkeep}
	size := min(practiceSize, pl.Model.Of(indicator).Unproven())
	return pl.offerMadeUp(a, course.ReviewPrefix, pl.practiceQuestions(indicator, anyQuestion, size))
}

// offerTeaching offers a lesson on a skill that is lost. If that lesson has failed to help again
// and again, it turns to the skill's prerequisites first.
func (pl *planner) offerTeaching(indicator string, t tier) bool {
	if !pl.Model.Of(indicator).Lost() {
		return false
	}
	lesson := pl.lessonToReread(indicator)
	if lesson == nil || pl.isSetAside(lesson.ID) {
		return false
	}
	readings := pl.progress.Tasks[lesson.ID].Passes
	if readings >= readingsToDoubt && pl.offerPrerequisite(indicator, t) {
		return true
	}
	a := pl.reteaching(indicator, t)
	if readings == 0 {
		a.purpose = record.Learn
	}
	return pl.offer(a, lessonAsMeans(lesson))
}

// lessonToReread returns the skill's lesson that was read longest ago. It returns nil if one has
// been read since the last evidence, because then it is time for questions.
func (pl *planner) lessonToReread(indicator string) *course.Task {
	var oldest *course.Task
	for _, task := range pl.Course.TasksOn(indicator) {
		if task.Type != course.Lesson || pl.progress.isLocked(task) {
			continue
		}
		readAt := pl.progress.Tasks[task.ID].At
		if readAt > pl.Model.Of(indicator).At {
			return nil
		}
		if oldest == nil || readAt < pl.progress.Tasks[oldest.ID].At {
			oldest = task
		}
	}
	return oldest
}

// offerPrerequisite teaches or checks the first prerequisite of a skill that is not beyond doubt.
func (pl *planner) offerPrerequisite(indicator string, t tier) bool {
	for _, required := range pl.Course.Indicator(indicator).Requires {
		if pl.Model.Of(required).Sure() {
			continue
		}
		if pl.offerTeaching(required, t) || pl.offerCheck(required, 1, t) {
			return true
		}
	}
	return false
}
