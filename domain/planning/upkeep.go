package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

const (
	// checkMax is the most questions that one skill gets in a quiz that it shares.
	checkMax = 3
	// upkeepBelow leaves some tasks for the path itself before StallAfter.
	upkeepBelow = 8
)

// check is a few questions that a skill is owed once the learner has moved on from it.
type check struct {
	indicator string
	purpose   record.Purpose
	size      int
	// closesGap is set if the skill is short of its level, so that the goals cannot be met without it.
	closesGap bool
}

// checkForLuck asks about as many questions as would put a skill beyond luck.
func checkForLuck(indicator string, known mastery.Indicator) check {
	return check{indicator: indicator, purpose: record.Practise, size: min(checkMax, known.Unproven())}
}

// checksOwed lists what the settled skills need: the rest of their level, proof that it was no luck, or a review after a rest.
func (pl *planner) checksOwed(gaps []record.Gap) []check {
	short := map[string]bool{}
	for _, gap := range gaps {
		short[gap.Indicator] = true
	}
	targets := targetsOf(pl.Goals)
	mayKeepUp := pl.progress.Fruitless < upkeepBelow
	var checks []check
	for _, indicator := range pl.Course.Indicators {
		id := indicator.ID
		known := pl.Model.Of(id)
		switch {
		case short[id] && known.Settled() && pl.tierOf(id) != heldBack && pl.skillOpensAt(id) == 0:
			checks = append(checks, check{indicator: id, purpose: record.Practise, size: known.Lacking(), closesGap: true})
		case short[id] || targets[id] == 0 || !mayKeepUp:
			// The path sees to it, or nothing does.
		case known.Fading(pl.Now):
			checks = append(checks, check{indicator: id, purpose: record.Refresh, size: checkForLuck(id, known).size})
		case !known.Sure():
			checks = append(checks, checkForLuck(id, known))
		}
	}
	return checks
}

// offerUpkeep looks after the skills that the learner has moved on from. It teaches again what was
// lost, and offers one quiz for the checks that are owed.
func (pl *planner) offerUpkeep(gaps []record.Gap) {
	for _, c := range pl.checksOwed(gaps) {
		if taught := pl.offerTeaching(c.indicator, ready); !taught {
			pl.checks = append(pl.checks, c)
		}
	}
	t := leftOver
	if pl.checksAreDue(gaps) {
		t = due
	}
	// Only the first skill that has questions is offered, since picking them is the costly part.
	// The others join its quiz if that wins.
	for _, c := range pl.checks {
		pathObstacles := pl.obstacles
		offered := pl.offerCheck(c, t)
		if !c.closesGap {
			// Nobody waits for what the goals do not need.
			pl.obstacles = pathObstacles
		}
		if offered && !pl.isSetAside(course.ReviewPrefix+c.indicator) {
			return
		}
	}
}

// checksAreDue reports whether the shared quiz comes before the path. It does if a review is due. It
// does between two units once enough skills have rested to fill it, since what is recalled after a
// break is remembered longer. And it does before the last work, so that nobody finishes on luck.
func (pl *planner) checksAreDue(gaps []record.Gap) bool {
	if len(pl.candidates) == 0 {
		return false
	}
	next := slices.MinFunc(pl.candidates, byRank)
	if pl.isLastWork(next, gaps) {
		return slices.ContainsFunc(pl.checks, func(c check) bool { return !c.closesGap })
	}
	if pl.progress.Current == "" && pl.progress.Reason.Motive == shared {
		// However much is owed after a long break, the path goes on between two such quizzes.
		return false
	}
	rested := 0
	for _, c := range pl.checks {
		if c.purpose == record.Refresh {
			return true
		}
		if pl.Now.Since(pl.Model.Of(c.indicator).At) >= pl.Course.Policy.FreshAfter {
			rested += c.size
		}
	}
	return rested >= quizMin && !hasBegun(pl.syllabus.Units[next.place], pl.progress)
}

// isLastWork reports whether a candidate is all that the goals still need, apart from the checks.
func (pl *planner) isLastWork(next candidate, gaps []record.Gap) bool {
	otherSkill := func(gap record.Gap) bool {
		return gap.Indicator != next.Indicator && !pl.Model.Of(gap.Indicator).Settled()
	}
	otherTask := func(id string) bool { return id != next.TaskID && !pl.progress.Passed(id) }
	hasOtherTask := func(goal course.Goal) bool { return slices.ContainsFunc(goal.Tasks, otherTask) }
	return !slices.ContainsFunc(gaps, otherSkill) && !slices.ContainsFunc(pl.Goals, hasOtherTask)
}

func (pl *planner) offerCheck(c check, t tier) bool {
	a := aim{purpose: c.purpose, motive: shared, indicator: c.indicator, tier: t, value: upkeepValue, relevance: 1, need: needUpkeep}
	return pl.offerMadeUp(a, course.ReviewPrefix, pl.questionsFor(c, anyQuestion))
}
