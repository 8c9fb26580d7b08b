package fit

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"stepwell/domain/mastery"
)

// point is one choice of weights, with the loss and its derivatives there.
type point struct {
	at       []float64
	gradient []float64
	loss     float64

	// The Hessian is kept as the features' block and a sum for each group,
	// so that using it costs the same however many answers there are.
	features [mastery.FeatureCount]mastery.Features
	groups   []groupHessian
}

type groupHessian struct {
	own          float64
	withFeatures mastery.Features
}

// evaluate works out the loss and its derivatives in one pass over the examples, starting from those of the penalty.
func (p *problem) evaluate(at []float64) *point {
	pt := &point{
		at:       at,
		gradient: slices.Clone(at),
		loss:     floats.Dot(at, at) / 2,
		groups:   make([]groupHessian, len(p.groups)),
	}
	offsets := make([]float64, len(p.groups))
	residuals := make([]float64, len(p.groups))
	for group, terms := range p.groups {
		offsets[group] = offsetOf(terms, at)
	}
	for i := range p.examples {
		e := &p.examples[i]
		var f mastery.Features
		logit := offsets[e.group]
		for j, value := range e.features {
			f[j] = float64(value)
			logit += f[j] * at[j]
		}
		chance := mastery.Sigmoid(logit)
		variance := chance * (1 - chance)
		residual := chance
		if e.right {
			residual = chance - 1
		}
		pt.loss += mastery.LogLoss(logit, e.right)
		residuals[e.group] += residual
		pt.add(&f, &pt.groups[e.group], residual, variance)
	}
	for group, terms := range p.groups {
		addToOffsets(terms, pt.gradient, residuals[group])
	}
	for i := range pt.features {
		for j := range i {
			pt.features[j][i] = pt.features[i][j]
		}
	}
	return pt
}

// add takes in one example. It fills only the lower half of the features' block, which is symmetric.
func (pt *point) add(f *mastery.Features, group *groupHessian, residual, variance float64) {
	group.own += variance
	for i, value := range f {
		pt.gradient[i] += residual * value
		weighted := variance * value
		group.withFeatures[i] += weighted
		for j, other := range f[:i+1] {
			pt.features[i][j] += weighted * other
		}
	}
}

// hessianTimes sets out to the Hessian times v.
func (p *problem) hessianTimes(pt *point, out, v []float64) {
	copy(out, v)
	features := v[:mastery.FeatureCount]
	for i := range pt.features {
		out[i] += floats.Dot(pt.features[i][:], features)
	}
	for i, terms := range p.groups {
		group := &pt.groups[i]
		offset := offsetOf(terms, v)
		floats.AddScaled(out[:mastery.FeatureCount], offset, group.withFeatures[:])
		addToOffsets(terms, out, group.own*offset+floats.Dot(group.withFeatures[:], features))
	}
}

func (p *problem) hessianDiagonal(pt *point) []float64 {
	diagonal := p.vector()
	floats.AddConst(1, diagonal)
	for i := range pt.features {
		diagonal[i] += pt.features[i][i]
	}
	for i, terms := range p.groups {
		for _, t := range terms {
			diagonal[t.place] += t.share * t.share * pt.groups[i].own
		}
	}
	return diagonal
}

// offsetOf sums a group's offsets, each by its share.
func offsetOf(terms []term, from []float64) (sum float64) {
	for _, t := range terms {
		sum += t.share * from[t.place]
	}
	return sum
}

// addToOffsets adds an amount to each of a group's offsets, by its share.
func addToOffsets(terms []term, to []float64, amount float64) {
	for _, t := range terms {
		to[t.place] += t.share * amount
	}
}
