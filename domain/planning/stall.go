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

// Run counts the tasks since a learner last made progress.
type Run struct {
	// Fruitless counts the assigned tasks that ended since the last progress.
	Fruitless int           `json:"fruitless,omitempty"`
	StalledAt calendar.Time `json:"stalledAt,omitempty"`
}

func (r *Run) isStalled() bool { return r.StalledAt > 0 }

// checkStall stops the run of tasks once it is fruitless, and starts a new one after a rest.
func (r *Run) checkStall(policy course.Policy, now calendar.Time) {
	switch {
	case !r.isStalled() && r.Fruitless >= StallAfter:
		r.StalledAt = now
	case r.isStalled() && r.stallEnds(policy) <= now:
		r.Unstall()
	}
}

func (r *Run) stallEnds(policy course.Policy) calendar.Time {
	return r.StalledAt.Add(max(policy.FreshAfter, policy.RecheckAfter))
}

// Unstall starts a new run of tasks.
func (r *Run) Unstall() {
	r.Fruitless = 0
	r.StalledAt = 0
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
