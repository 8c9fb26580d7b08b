package planning

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// StallAfter is after how many assigned tasks with no pass and no new level more of the same will
// not help. Since progress is finite, this also bounds every loop.
const StallAfter = 12

func (p *Progress) isStalled() bool { return p.StalledAt > 0 }

// checkStall stops the run of tasks once it is fruitless, and starts a new one after a rest.
func (p *Progress) checkStall(policy course.Policy, now calendar.Time) {
	switch {
	case !p.isStalled() && p.Fruitless >= StallAfter:
		p.StalledAt = now
	case p.isStalled() && p.stallEnds(policy) <= now:
		p.Unstall()
	}
}

func (p *Progress) stallEnds(policy course.Policy) calendar.Time {
	return p.StalledAt.Add(max(policy.FreshAfter, policy.RecheckAfter))
}

// Unstall starts a new run of tasks.
func (p *Progress) Unstall() {
	p.Fruitless = 0
	p.StalledAt = 0
}

// NoteSkill takes in what is now known of a skill. A new peak is progress, and so is the first time
// that the skill is beyond luck.
func (p *Progress) NoteSkill(indicator string, known mastery.Indicator) {
	if known.Level > p.Peaks[indicator] {
		p.Peaks[indicator] = known.Level
		p.Unstall()
	}
	if known.Sure() && !slices.Contains(p.Secured, indicator) {
		p.Secured = append(slices.Clone(p.Secured), indicator)
		p.Unstall()
	}
}

// Milestones counts the passed tasks and the levels reached. It rises exactly when there is progress.
func (p *Progress) Milestones() int {
	count := 0
	for id, task := range p.Tasks {
		if task.Passed() && !course.IsMadeUp(id) {
			count++
		}
	}
	for _, level := range p.Peaks {
		count += level
	}
	return count
}
