package calibration

import (
	"math"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// These say how far each kind of weight is expected to be from the baseline, as a variance in log odds.
const (
	featureVariance = 0.25
	itemVariance    = 0.5
	retryVariance   = 0.25
	skillVariance   = 0.5
)

const (
	// offsetLearnersMin keeps an offset out of the result until it is about several people, and so tells of none.
	offsetLearnersMin = 3
	// offsetsBytesMax bounds a job's memory, and keeps it within one row of D1. Ids that come later get no offset.
	offsetsBytesMax = 1_500_000
	// offsetBytes is the most that an offset takes as JSON, without its id.
	offsetBytes = 46
)

// fit is Bayesian logistic regression that sees each answer once: an extended Kalman filter.
// It keeps an estimate of each weight and how unsure that is, and an answer moves the unsure ones most.
// The features depend strongly on each other, so they share a covariance matrix. The many offsets have a variance each.
type fit struct {
	Means      mastery.Features                       `json:"means"`
	Covariance [mastery.FeatureCount]mastery.Features `json:"covariance"`

	Items        offsets `json:"items"`
	Retries      offsets `json:"retries"`
	Skills       offsets `json:"skills"`
	OffsetsBytes int     `json:"offsetsBytes"`

	Answers  int `json:"answers"`
	Learners int `json:"learners"`
}

type offsets map[string]*offset

// offset has short keys and single precision, since a job stores tens of thousands.
type offset struct {
	Mean     float32 `json:"m"`
	Variance float32 `json:"v"`
	// Learners stops counting at offsetLearnersMin.
	Learners int `json:"n"`

	lastLearner int64
}

// term is one offset's share in the log odds of an answer.
type term struct {
	*offset
	share float64
}

func newFit() fit {
	f := fit{Items: offsets{}, Retries: offsets{}, Skills: offsets{}}
	for i := range f.Covariance {
		f.Covariance[i][i] = featureVariance
	}
	return f
}

func (f *fit) add(learner Learner, baseline *course.Weights) {
	if len(learner.Answers) == 0 {
		return
	}
	var terms []term
	learner.replay(func(features *mastery.Features, answer mastery.Answer) {
		terms = f.appendTerms(terms[:0], answer.Question, features.Retry())
		f.update(features, terms, features.Logit(baseline, answer.Question), answer.Right)
		for _, t := range terms {
			t.count(learner.Number)
		}
	})
	f.Answers += len(learner.Answers)
	f.Learners++
}

// appendTerms finds the offsets that bear on an answer, and begins those that are new while there is room.
func (f *fit) appendTerms(terms []term, q *course.Metadata, retry bool) []term {
	add := func(kind offsets, id string, variance float32, share float64) {
		bytes := len(id) + offsetBytes
		if kind[id] == nil && f.OffsetsBytes+bytes <= offsetsBytesMax {
			// An id may be part of a page's text, which it would keep in memory.
			kind[strings.Clone(id)] = &offset{Variance: variance}
			f.OffsetsBytes += bytes
		}
		if known := kind[id]; known != nil {
			terms = append(terms, term{known, share})
		}
	}
	add(f.Items, q.ID, itemVariance, 1)
	if retry {
		add(f.Retries, q.ID, retryVariance, 1)
	}
	for _, skill := range q.Indicators {
		add(f.Skills, skill, skillVariance, 1/float64(len(q.Indicators)))
	}
	return terms
}

// update takes in one answer, to which the baseline gives these log odds.
func (f *fit) update(features *mastery.Features, terms []term, logit float64, right bool) {
	// Work out the corrected log odds, their variance, and how each feature's weight varies with them.
	var variance float64
	var covariances mastery.Features
	for i, value := range features {
		for j, other := range features {
			covariances[i] += f.Covariance[i][j] * other
		}
		logit += f.Means[i] * value
		variance += covariances[i] * value
	}
	for _, t := range terms {
		logit += t.share * float64(t.Mean)
		variance += t.share * t.share * float64(t.Variance)
	}

	// Doubt about the log odds draws the chance toward a half. This is the probit approximation.
	damping := 1 / math.Sqrt(1+math.Pi*variance/8)
	chance := mastery.Sigmoid(damping * logit)
	step := damping * (record.OneIf(right) - chance)
	information := damping * damping * chance * (1 - chance)

	for i, covariance := range covariances {
		f.Means[i] += step * covariance
		for j, other := range covariances {
			f.Covariance[i][j] -= information * (covariance * other)
		}
	}
	for _, t := range terms {
		covariance := t.share * float64(t.Variance)
		t.Mean += float32(step * covariance)
		t.Variance -= float32(information * covariance * covariance)
	}
}

func (o *offset) count(learner int64) {
	if o.lastLearner != learner {
		o.lastLearner = learner
		o.Learners = min(o.Learners+1, offsetLearnersMin)
	}
}

// correction returns what the fit would add to the baseline.
func (f *fit) correction() *course.Weights {
	var means mastery.Features
	for i, mean := range f.Means {
		means[i] = record.Round(mean)
	}
	w := means.Weights()
	w.Items = f.Items.means()
	w.Retries = f.Retries.means()
	w.Skills = f.Skills.means()
	return w
}

func (kind offsets) means() map[string]float64 {
	means := map[string]float64{}
	for id, o := range kind {
		if o.Learners == offsetLearnersMin {
			means[id] = record.Round(float64(o.Mean))
		}
	}
	return means
}
