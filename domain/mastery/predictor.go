package mastery

import (
	"math"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Predictor gives the chance that the next answer is right: logistic regression over counts of
// successes and failures that decay with each answer. It ranks tasks and certifies nothing, since
// it moves with repeats and with other skills.
//
// The default weights read only the middle rate of each set. The rest is kept because weights
// fitted to a course need it, and it cannot be had later without the answers in order.
type Predictor struct {
	Skills  map[string]Counts `json:"skills"`
	Overall Counts            `json:"overall"`
	Answers int               `json:"answers,omitempty"`

	LastItem  string `json:"lastItem,omitempty"`
	LastRight bool   `json:"lastRight,omitempty"`
	Run       int    `json:"run,omitempty"` // answers in a row to LastItem
}

// Counts holds successes and failures at three rates of decay.
type Counts struct {
	Right [3]float64 `json:"right"`
	Wrong [3]float64 `json:"wrong"`
	Last  int        `json:"last,omitempty"` // Answers, when this was last updated
}

var (
	skillDecay   = [3]float64{0.5, 0.8, 1}
	overallDecay = [3]float64{0.5, 0.9, 0.99}
)

// The default weights.
const (
	biasWeight     = 0.5
	skillWeight    = 1.0
	overallWeight  = 0.5
	newSkillWeight = -1.0
)

// Chance returns how likely a right answer is on an item that takes these skills.
func (p *Predictor) Chance(skills []string) float64 {
	logit := biasWeight + overallWeight*p.Overall.balance()
	for _, skill := range skills {
		term := newSkillWeight
		if counts, met := p.Skills[skill]; met {
			term = skillWeight * counts.balance()
		}
		logit += term / float64(len(skills))
	}
	return record.Round(1 / (1 + math.Exp(-logit)))
}

// Observe takes in one answer. Each must come once, and in order.
func (p *Predictor) Observe(card *course.Card, right bool) {
	for _, skill := range card.Indicators {
		p.Skills[skill] = p.Skills[skill].with(right, skillDecay, p.Answers)
	}
	p.Overall = p.Overall.with(right, overallDecay, p.Answers)
	if card.ID != p.LastItem {
		p.Run = 0
	}
	p.LastItem, p.LastRight = card.ID, right
	p.Run++
	p.Answers++
}

func (c Counts) balance() float64 { return math.Log1p(c.Right[1]) - math.Log1p(c.Wrong[1]) }

func (c Counts) with(right bool, decay [3]float64, answers int) Counts {
	outcome := 0.0
	if right {
		outcome = 1
	}
	for i, rate := range decay {
		c.Right[i] = record.Round(rate*c.Right[i] + outcome)
		c.Wrong[i] = record.Round(rate*c.Wrong[i] + 1 - outcome)
	}
	c.Last = answers
	return c
}
