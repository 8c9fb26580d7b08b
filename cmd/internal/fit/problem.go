package fit

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// problem is the function to minimise: the summed log loss, plus half the sum of all squared weights.
// Its weights are the features' first, then the offsets of items, retries and skills.
type problem struct {
	examples []example
	groups   [][]term
	size     int

	items, retries, skills map[string]int // the places of offsets
}

type example struct {
	features [mastery.FeatureCount]float32 // half the memory, and finer than the counts that they come from
	group    int32
	right    bool
}

// A group's examples have the same offsets: each card has one for first tries and one for retries.
// A term is an offset's share in them.
type term struct {
	place int
	share float64
}

func newProblem(log *Log) *problem {
	p := &problem{
		examples: make([]example, 0, log.Size().Answers), size: mastery.FeatureCount,
		items: map[string]int{}, retries: map[string]int{}, skills: map[string]int{},
	}
	type key struct {
		card  int32
		retry bool
	}
	groups := map[key]int32{}
	log.replay(func(predictor *mastery.Predictor, a answer) {
		card := &log.cards[a.card]
		features := predictor.Features(card)
		k := key{a.card, features.Retry()}
		group, met := groups[k]
		if !met {
			group = int32(len(p.groups))
			groups[k], p.groups = group, append(p.groups, p.terms(card, k.retry))
		}
		e := example{group: group, right: a.right}
		for i, value := range features {
			e.features[i] = float32(value)
		}
		p.examples = append(p.examples, e)
	})
	return p
}

func (p *problem) terms(card *course.Metadata, retry bool) []term {
	terms := []term{{p.place(p.items, card.ID), 1}}
	if retry {
		terms = append(terms, term{p.place(p.retries, card.ID), 1})
	}
	for _, skill := range card.Indicators {
		terms = append(terms, term{p.place(p.skills, skill), 1 / float64(len(card.Indicators))})
	}
	return terms
}

func (p *problem) place(places map[string]int, id string) int {
	if _, met := places[id]; !met {
		places[id] = p.size
		p.size++
	}
	return places[id]
}

// weights names the numbers, and rounds them as a course file holds them.
func (p *problem) weights(numbers []float64) *course.Weights {
	offsets := func(places map[string]int) map[string]float64 {
		named := make(map[string]float64, len(places))
		for id, place := range places {
			named[id] = record.Round(numbers[place])
		}
		return named
	}
	var features mastery.Features
	for i := range features {
		features[i] = record.Round(numbers[i])
	}
	w := features.Weights()
	w.Items, w.Retries, w.Skills = offsets(p.items), offsets(p.retries), offsets(p.skills)
	return w
}

// survey is the problem's height, slope and curvature at one point.
type survey struct {
	at, gradient []float64
	loss         float64

	// The curvature is summed by group, so that using it costs the same however many answers there are.
	features [mastery.FeatureCount]mastery.Features
	groups   []groupCurvature
}

type groupCurvature struct {
	own          float64
	withFeatures mastery.Features
}

// survey makes one pass over the examples.
func (p *problem) survey(at []float64) *survey {
	s := &survey{
		at:       at,
		gradient: append([]float64(nil), at...),
		loss:     floats.Dot(at, at) / 2,
		groups:   make([]groupCurvature, len(p.groups)),
	}
	offsets, residuals := make([]float64, len(p.groups)), make([]float64, len(p.groups))
	for group, terms := range p.groups {
		offsets[group] = gather(terms, at)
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
		residual, bend := chance, chance*(1-chance)
		if e.right {
			residual, logit = chance-1, -logit
		}
		s.loss += max(logit, 0) + math.Log1p(math.Exp(-math.Abs(logit)))
		residuals[e.group] += residual
		s.add(&f, &s.groups[e.group], residual, bend)
	}
	for group, terms := range p.groups {
		scatter(terms, s.gradient, residuals[group])
	}
	for i := range s.features {
		for j := range i {
			s.features[j][i] = s.features[i][j]
		}
	}
	return s
}

// add fills only the lower half of the features' curvature, which is symmetric.
func (s *survey) add(f *mastery.Features, group *groupCurvature, residual, bend float64) {
	group.own += bend
	for i, value := range f {
		s.gradient[i] += residual * value
		bent := bend * value
		group.withFeatures[i] += bent
		for j, other := range f[:i+1] {
			s.features[i][j] += bent * other
		}
	}
}

// curve sets out to the Hessian times v.
func (p *problem) curve(s *survey, out, v []float64) {
	copy(out, v)
	features := v[:mastery.FeatureCount]
	for i := range s.features {
		out[i] += floats.Dot(s.features[i][:], features)
	}
	for i, terms := range p.groups {
		group, offset := &s.groups[i], gather(terms, v)
		floats.AddScaled(out[:mastery.FeatureCount], offset, group.withFeatures[:])
		scatter(terms, out, group.own*offset+floats.Dot(group.withFeatures[:], features))
	}
}

func (p *problem) diagonal(s *survey) []float64 {
	diagonal := make([]float64, p.size)
	floats.AddConst(1, diagonal)
	for i := range s.features {
		diagonal[i] += s.features[i][i]
	}
	for i, terms := range p.groups {
		for _, t := range terms {
			diagonal[t.place] += t.share * t.share * s.groups[i].own
		}
	}
	return diagonal
}

func gather(terms []term, from []float64) (sum float64) {
	for _, t := range terms {
		sum += t.share * from[t.place]
	}
	return sum
}

func scatter(terms []term, to []float64, amount float64) {
	for _, t := range terms {
		to[t.place] += t.share * amount
	}
}
