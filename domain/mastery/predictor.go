package mastery

import (
	"math"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Predictor gives the chance that the next answer is right: logistic regression over counts of
// successes and failures that decay with each answer. It ranks tasks and certifies nothing, since
// it moves with repeats and with other skills. The Worker, the fit and the simulator all run this code.
type Predictor struct {
	Skills  map[string]Counts `json:"skills"`
	Overall Counts            `json:"overall"`
	Answers int               `json:"answers,omitempty"`

	LastItem  string `json:"lastItem,omitempty"`
	LastRight bool   `json:"lastRight,omitempty"`
	Run       int    `json:"run,omitempty"` // It counts the answers in a row to LastItem.
}

// Answer is what the predictor learns from.
type Answer struct {
	Question *course.Metadata
	Right    bool
}

// Counts holds successes and failures at each rate of decay.
type Counts struct {
	Right [course.Rates]float64 `json:"right"`
	Wrong [course.Rates]float64 `json:"wrong"`
	Last  int                   `json:"last,omitempty"` // It is what Answers was at the last update.
}

var (
	skillDecay   = [course.Rates]float64{0.5, 0.8, 1}
	overallDecay = [course.Rates]float64{0.5, 0.9, 0.99}
)

// These are the places of the features. A feature that is a count takes one place for each rate of decay.
const (
	bias = iota
	newSkill
	gap
	retryRight
	retryWrong
	run
	skillRight
	skillWrong   = skillRight + course.Rates
	overallRight = skillWrong + course.Rates
	overallWrong = overallRight + course.Rates
	// FeatureCount is how many features every answer has. Its item and skills add their own offsets.
	FeatureCount = overallWrong + course.Rates
)

// Features holds a number for each feature: its value for one answer, or its weight.
type Features [FeatureCount]float64

// Retry reports whether the features are those of an item that was also the last one.
func (f *Features) Retry() bool { return f[run] > 0 }

// Weights returns the weights that the numbers stand for, with no offsets yet.
func (f *Features) Weights() *course.Weights {
	counts := func(start int) []float64 { return slices.Clone(f[start : start+course.Rates]) }
	return &course.Weights{
		Bias:         f[bias],
		New:          f[newSkill],
		Gap:          f[gap],
		RetryRight:   f[retryRight],
		RetryWrong:   f[retryWrong],
		Run:          f[run],
		SkillRight:   counts(skillRight),
		SkillWrong:   counts(skillWrong),
		OverallRight: counts(overallRight),
		OverallWrong: counts(overallWrong),
	}
}

func (f *Features) times(w *course.Weights) float64 {
	sum := f[bias]*w.Bias + f[newSkill]*w.New + f[gap]*w.Gap +
		f[retryRight]*w.RetryRight + f[retryWrong]*w.RetryWrong + f[run]*w.Run
	for i := range course.Rates {
		sum += f[skillRight+i]*w.SkillRight[i] + f[skillWrong+i]*w.SkillWrong[i]
		sum += f[overallRight+i]*w.OverallRight[i] + f[overallWrong+i]*w.OverallWrong[i]
	}
	return sum
}

// Features describes the learner as they face a question. A question with no id stands for any on its indicators.
func (p *Predictor) Features(q *course.Metadata) Features {
	f := Features{bias: 1}
	p.Overall.addTo(f[overallRight:], f[overallWrong:], 1)
	share := 1 / float64(len(q.Indicators))
	for _, skill := range q.Indicators {
		counts, met := p.Skills[skill]
		if !met {
			f[newSkill] += share
			continue
		}
		counts.addTo(f[skillRight:], f[skillWrong:], share)
		f[gap] += share * math.Log1p(float64(p.Answers-counts.Last-1))
	}
	if q.ID != "" && q.ID == p.LastItem {
		f[run] = math.Log1p(float64(p.Run))
		if p.LastRight {
			f[retryRight] = 1
		} else {
			f[retryWrong] = 1
		}
	}
	return f
}

// Predict returns how likely a right answer to a question is. It is not rounded for storing.
func (p *Predictor) Predict(w *course.Weights, q *course.Metadata) float64 {
	f := p.Features(q)
	return Sigmoid(f.Logit(w, q))
}

// Expect returns the score to expect on a task that takes these skills and has these questions, if any.
func (p *Predictor) Expect(w *course.Weights, skills, questions []string) float64 {
	anyQuestion := &course.Metadata{Indicators: skills}
	f := p.Features(anyQuestion)
	logit := f.Logit(w, anyQuestion)
	for _, id := range questions {
		logit += w.Items[id] / float64(len(questions))
	}
	return record.Round(Sigmoid(logit))
}

// Logit returns the log odds of a right answer to the question that these are the features of.
func (f *Features) Logit(w *course.Weights, q *course.Metadata) float64 {
	logit := f.times(w) + w.Items[q.ID]
	if f.Retry() {
		logit += w.Retries[q.ID]
	}
	for _, skill := range q.Indicators {
		logit += w.Skills[skill] / float64(len(q.Indicators))
	}
	return logit
}

// Sigmoid turns log odds into a probability.
func Sigmoid(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }

// LogLoss is minus the log of the chance that a logit gives to the outcome, in a form that cannot overflow.
func LogLoss(logit float64, right bool) float64 {
	if right {
		logit = -logit
	}
	return max(logit, 0) + math.Log1p(math.Exp(-math.Abs(logit)))
}

// Observe takes in one answer. Each must come once, and in order.
func (p *Predictor) Observe(q *course.Metadata, right bool) {
	if p.Skills == nil {
		p.Skills = map[string]Counts{}
	}
	for _, skill := range q.Indicators {
		p.Skills[skill] = p.Skills[skill].with(right, skillDecay, p.Answers)
	}
	p.Overall = p.Overall.with(right, overallDecay, p.Answers)
	if q.ID != p.LastItem {
		p.Run = 0
	}
	p.LastItem = q.ID
	p.LastRight = right
	p.Run++
	p.Answers++
}

func (c Counts) addTo(right, wrong []float64, share float64) {
	for i := range course.Rates {
		right[i] += share * math.Log1p(c.Right[i])
		wrong[i] += share * math.Log1p(c.Wrong[i])
	}
}

func (c Counts) with(right bool, decay [course.Rates]float64, answers int) Counts {
	outcome := record.OneIf(right)
	for i, rate := range decay {
		c.Right[i] = record.Round(rate*c.Right[i] + outcome)
		c.Wrong[i] = record.Round(rate*c.Wrong[i] + 1 - outcome)
	}
	c.Last = answers
	return c
}
