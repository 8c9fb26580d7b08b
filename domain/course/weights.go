package course

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"

	"stepwell/domain/encode"
)

// Rates is how many rates of decay the answer model counts at.
const Rates = 3

// Weights are those of the model that predicts a learner's next answer, as stepwell fit writes them.
// Each list has a weight for each rate of decay, from the fastest. An id that has no weight gets 0.
type Weights struct {
	Bias         float64   `json:"bias"`
	SkillRight   []float64 `json:"skillRight" doc:"required"`
	SkillWrong   []float64 `json:"skillWrong" doc:"required"`
	OverallRight []float64 `json:"overallRight" doc:"required"`
	OverallWrong []float64 `json:"overallWrong" doc:"required"`
	New          float64   `json:"new"`
	Gap          float64   `json:"gap"`
	RetryRight   float64   `json:"retryRight"`
	RetryWrong   float64   `json:"retryWrong"`
	Run          float64   `json:"run"`

	Items   map[string]float64 `json:"items,omitempty"`
	Retries map[string]float64 `json:"retries,omitempty"` // added when the item was also the last one
	Skills  map[string]float64 `json:"skills,omitempty"`
}

var defaultWeights = Weights{
	Bias:         0.5,
	New:          -1,
	SkillRight:   []float64{0, 1, 0},
	SkillWrong:   []float64{0, -1, 0},
	OverallRight: []float64{0, 0.5, 0},
	OverallWrong: []float64{0, -0.5, 0},
}

// WeightsInUse returns the course's own weights, or the defaults.
func (o *Outline) WeightsInUse() *Weights {
	if o.Weights == nil {
		return &defaultWeights
	}
	return o.Weights
}

// Digest tells these weights from any others.
func (w *Weights) Digest() string {
	sum := sha256.Sum256(encode.JSON(w))
	return hex.EncodeToString(sum[:])
}

// WeightsDigest returns the digest of the weights that this version was published with, or of the defaults.
func (c *Course) WeightsDigest() string {
	type key struct{}
	return Derived(c, key{}, c.WeightsInUse().Digest)
}

// Calibrations gives the weights that a course has worked out from its learners' answers.
// They belong to no version. The [Versions] of a live course have them, and those of a simulation do not.
type Calibrations interface {
	Calibrated(version *Course, number int) (*Weights, error)
}

// Calibrated returns a version with the weights of one of its course's calibrations, or as it is for the number 0.
func Calibrated(versions Versions, version, number int) (*Course, error) {
	c, err := versions.Version(version)
	if err != nil || number == 0 {
		return c, err
	}
	calibrations, isLive := versions.(Calibrations)
	if !isLive {
		return nil, fmt.Errorf("course %q has no calibration %d", c.ID, number)
	}
	calibrated := *c
	calibrated.Weights, err = calibrations.Calibrated(c, number)
	return &calibrated, err
}

// Plus returns the sum of two sets of weights, and changes neither.
func (w *Weights) Plus(other *Weights) *Weights {
	return &Weights{
		Bias:         w.Bias + other.Bias,
		SkillRight:   addRates(w.SkillRight, other.SkillRight),
		SkillWrong:   addRates(w.SkillWrong, other.SkillWrong),
		OverallRight: addRates(w.OverallRight, other.OverallRight),
		OverallWrong: addRates(w.OverallWrong, other.OverallWrong),
		New:          w.New + other.New,
		Gap:          w.Gap + other.Gap,
		RetryRight:   w.RetryRight + other.RetryRight,
		RetryWrong:   w.RetryWrong + other.RetryWrong,
		Run:          w.Run + other.Run,
		Items:        addOffsets(w.Items, other.Items),
		Retries:      addOffsets(w.Retries, other.Retries),
		Skills:       addOffsets(w.Skills, other.Skills),
	}
}

func addRates(a, b []float64) []float64 {
	sum := make([]float64, Rates)
	for i := range sum {
		sum[i] = a[i] + b[i]
	}
	return sum
}

func addOffsets(a, b map[string]float64) map[string]float64 {
	sum := make(map[string]float64, max(len(a), len(b)))
	maps.Copy(sum, a)
	for id, offset := range b {
		sum[id] += offset
	}
	return sum
}
