package planning

import (
	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

const (
	// strainStep is how far one sign moves the strain toward 0 or 1.
	strainStep         = 0.3
	strainForHints     = 0.45
	failuresForExample = 2
	// slowFactor times the author's estimate is slow enough to be a sign of strain.
	slowFactor = 4
)

func (p *Progress) moveStrain(toward float64) {
	p.Strain = record.Round(p.Strain + strainStep*(toward-p.Strain))
}

// wasLaborious reports whether a quiz or a project took hints, or far longer than its author expects.
func wasLaborious(s attempt.Sitting, now calendar.Time) bool {
	if s.Task.Type == course.Lesson {
		return false
	}
	timed := s.Task.Minutes > 0 && s.Attempt.Started()
	slow := timed && float64(now.Since(s.Attempt.StartedAt)) > slowFactor*s.Task.Minutes*float64(calendar.Minute)
	return slow || s.Attempt.HintsAsked > 0
}

// ScaffoldingFor returns how much help should come with the next attempt at a task.
func (p *Progress) ScaffoldingFor(task *course.Task, plan Plan) attempt.Scaffolding {
	failures := p.Tasks[task.ID].Failures
	switch {
	case task.Type == course.Lesson:
		return attempt.Unaided
	case failures >= failuresForExample && task.Example != nil:
		return attempt.ShowExample
	case failures > 0 || p.Strain >= strainForHints || plan.motive == guided:
		return attempt.OfferHints
	default:
		return attempt.Unaided
	}
}
