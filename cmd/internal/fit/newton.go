package fit

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"stepwell/domain/course"
)

const (
	stepsMax      = 50
	directionsMax = 500  // in solving for one step
	lossTolerance = 1e-3 // in nats over the whole log
)

// Weights fits the model by Newton's method, which needs some ten passes over the answers where methods that
// know only the slope need hundreds. The problem is convex, so there is one result. Progress goes from 0 to 1.
func Weights(log *Log, progress func(float64)) *course.Weights {
	p := newProblem(log)
	here := p.survey(make([]float64, p.size))
	distance := math.Log(here.loss / lossTolerance)
	for range stepsMax {
		step := p.newtonStep(here)
		promised := -floats.Dot(step, here.gradient) / 2
		if promised < lossTolerance {
			break
		}
		progress(max(0, 1-math.Log(promised/lossTolerance)/distance))
		there := p.descend(here, step)
		if there == nil {
			break
		}
		here = there
	}
	progress(1)
	return p.weights(here.at)
}

// descend halves a step that overshoots. It returns nil if rounding hides whatever gain is left.
func (p *problem) descend(here *survey, step []float64) *survey {
	for length := 1.0; length > 1e-6; length /= 2 {
		if there := p.survey(floats.AddScaledTo(make([]float64, p.size), here.at, length, step)); there.loss < here.loss {
			return there
		}
	}
	return nil
}

// newtonStep solves Hessian × step = -gradient by conjugate gradients, scaled by the Hessian's diagonal.
func (p *problem) newtonStep(s *survey) []float64 {
	vector := func() []float64 { return make([]float64, p.size) }
	step, curved, diagonal := vector(), vector(), p.diagonal(s)
	residual := floats.ScaleTo(vector(), -1, s.gradient)
	scaled := floats.DivTo(vector(), residual, diagonal)
	direction := append([]float64(nil), scaled...)
	left := floats.Dot(residual, scaled)
	enough := left * 1e-8
	for i := 0; i < directionsMax && left > enough; i++ {
		p.curve(s, curved, direction)
		length := left / floats.Dot(direction, curved)
		floats.AddScaled(step, length, direction)
		floats.AddScaled(residual, -length, curved)
		floats.DivTo(scaled, residual, diagonal)
		before := left
		left = floats.Dot(residual, scaled)
		floats.AddScaledTo(direction, scaled, left/before, direction)
	}
	return step
}
