package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Scaffolding is how much help comes with a task unasked.
type Scaffolding string

// The kinds of scaffolding.
const (
	Unaided     Scaffolding = ""
	OfferHints  Scaffolding = "hints"
	ShowExample Scaffolding = "example"
)

func (p *Progress) strain(toward float64) {
	const step = 0.3
	p.Strain = record.Round(p.Strain + step*(toward-p.Strain))
}

// ScaffoldingFor returns how much help should come with the next attempt at a task.
func (p *Progress) ScaffoldingFor(task *course.Task) Scaffolding {
	const failuresForExample, strainForHints = 2, 0.45
	switch failures := p.Tasks[task.ID].Failures; {
	case task.Type == course.Lesson:
		return Unaided
	case failures >= failuresForExample && task.Example != nil:
		return ShowExample
	case failures > 0 || p.Strain >= strainForHints:
		return OfferHints
	default:
		return Unaided
	}
}
