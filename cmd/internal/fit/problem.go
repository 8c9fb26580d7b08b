package fit

import (
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// problem is the function to minimise: the summed log loss, plus half the sum of all squared weights.
// Its weights are the features' first, then the offsets of items, retries and skills.
type problem struct {
	examples []example
	// The examples of a group have the same offsets. Each item has a group for first tries and one for retries.
	groups [][]term
	size   int // The number of weights.

	// These say where each offset is among the weights.
	items, retries, skills map[string]int
}

// example is one answer, as the regression sees it.
type example struct {
	// Single precision takes half the memory, and is finer than the counts that the features come from.
	features [mastery.FeatureCount]float32
	group    int32
	right    bool
}

// term is one offset's share in the logit of a group's examples.
type term struct {
	place int
	share float64
}

func newProblem(log *Log) *problem {
	p := &problem{
		examples: make([]example, 0, log.Size().Answers),
		size:     mastery.FeatureCount,
		items:    map[string]int{},
		retries:  map[string]int{},
		skills:   map[string]int{},
	}
	type groupKey struct {
		item  int32
		retry bool
	}
	groups := map[groupKey]int32{}
	log.replay(func(predictor *mastery.Predictor, a answer) {
		item := &log.items[a.item]
		features := predictor.Features(item)
		key := groupKey{item: a.item, retry: features.Retry()}
		group, seen := groups[key]
		if !seen {
			group = int32(len(p.groups))
			groups[key] = group
			p.groups = append(p.groups, p.terms(item, key.retry))
		}
		e := example{group: group, right: a.right}
		for i, value := range features {
			e.features[i] = float32(value)
		}
		p.examples = append(p.examples, e)
	})
	return p
}

func (p *problem) terms(item *course.Metadata, retry bool) []term {
	terms := []term{{p.place(p.items, item.ID), 1}}
	if retry {
		terms = append(terms, term{p.place(p.retries, item.ID), 1})
	}
	for _, skill := range item.Indicators {
		terms = append(terms, term{p.place(p.skills, skill), 1 / float64(len(item.Indicators))})
	}
	return terms
}

// place returns where an offset is among the weights, and adds it if it is new.
func (p *problem) place(places map[string]int, id string) int {
	if _, seen := places[id]; !seen {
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
	w.Items = offsets(p.items)
	w.Retries = offsets(p.retries)
	w.Skills = offsets(p.skills)
	return w
}

// vector returns a zero for each weight.
func (p *problem) vector() []float64 { return make([]float64, p.size) }
