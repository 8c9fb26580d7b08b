package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"stepwell/domain/course"
)

const (
	newtonStepsMax    = 50
	conjugateStepsMax = 500 // This bounds the work of finding one Newton step.
	// The fit ends when a step is expected to lower the loss of the whole log by less than this many nats.
	lossTolerance = 1e-3
	stepLengthMin = 1e-6
)

// Weights fits the model by Newton's method, which needs some ten passes over the answers where methods that
// know only the gradient need hundreds. The problem is convex, so there is one result. Progress goes from 0 to 1.
func Weights(log *Log, progress func(float64)) *course.Weights {
	p := newProblem(log)
	current := p.evaluate(p.vector())
	// The expected gain shrinks by orders of magnitude, so progress is measured on a log scale.
	logRange := math.Log(current.loss / lossTolerance)
	for range newtonStepsMax {
		step := p.newtonStep(current)
		expectedGain := -floats.Dot(step, current.gradient) / 2
		if expectedGain < lossTolerance {
			break
		}
		progress(max(0, 1-math.Log(expectedGain/lossTolerance)/logRange))
		next := p.lineSearch(current, step)
		if next == nil {
			break
		}
		current = next
	}
	progress(1)
	return p.weights(current.at)
}

// lineSearch halves a step until it lowers the loss. It returns nil if rounding hides whatever gain is left.
func (p *problem) lineSearch(from *point, step []float64) *point {
	for length := 1.0; length > stepLengthMin; length /= 2 {
		next := p.evaluate(floats.AddScaledTo(p.vector(), from.at, length, step))
		if next.loss < from.loss {
			return next
		}
	}
	return nil
}

// newtonStep solves Hessian × step = -gradient by conjugate gradients, preconditioned by the Hessian's diagonal.
func (p *problem) newtonStep(pt *point) []float64 {
	step := p.vector()
	product := p.vector()
	diagonal := p.hessianDiagonal(pt)
	residual := floats.ScaleTo(p.vector(), -1, pt.gradient)
	preconditioned := floats.DivTo(p.vector(), residual, diagonal)
	direction := slices.Clone(preconditioned)
	residualSize := floats.Dot(residual, preconditioned)
	smallEnough := residualSize * 1e-8
	for i := 0; i < conjugateStepsMax && residualSize > smallEnough; i++ {
		p.hessianTimes(pt, product, direction)
		length := residualSize / floats.Dot(direction, product)
		floats.AddScaled(step, length, direction)
		floats.AddScaled(residual, -length, product)
		floats.DivTo(preconditioned, residual, diagonal)
		previousSize := residualSize
		residualSize = floats.Dot(residual, preconditioned)
		floats.AddScaledTo(direction, preconditioned, residualSize/previousSize, direction)
	}
	return step
}
