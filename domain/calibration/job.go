// Package calibration improves the weights of the answer model from a course's own answers.
//
// A Job reads the learners twice, in the order of the roster. It first fits a correction to the
// author's weights on four learners in five, and then tries it on the others. It works in slices of
// bounded size and can be stored between them. Where the slices end has no effect on the result.
package calibration

import (
	"math"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// Work is counted in pieces of evidence, of which an answer gives one for each of its skills.
const (
	// PagePieces bounds what is in memory at a time. A learner who has more is cut short.
	PagePieces = 10_000
	// SlicePages bounds the time that one slice takes.
	SlicePages = 10
	// piecesMin is how many new pieces are worth a job, however small the course is.
	piecesMin = 200
)

// NextAt returns how many pieces a course must have for its next job, if it had so many for the last.
// It must grow by a fifth, so all its jobs together cost at most six times as much as the last one.
func NextAt(pieces int) int { return pieces + max(piecesMin, pieces/5) }

// Learner holds one learner's answers, in order of time.
type Learner struct {
	// Number is their place on the roster, which is above 0 and never changes.
	Number  int64
	Answers []mastery.Answer
}

// heldOut picks one learner in five, the same ones in every job, so that no calibration is ever fitted to them.
// Multiples of the golden ratio spread evenly, so even a small class has its share.
func (l Learner) heldOut() bool {
	const goldenRatio = 0x9E3779B97F4A7C15 // This is its fractional part, in units of 2⁻⁶⁴.
	return uint64(l.Number)*goldenRatio < math.MaxUint64/5
}

// replay visits each answer with the features that the learner's earlier answers give it.
func (l Learner) replay(visit func(*mastery.Features, mastery.Answer)) {
	var predictor mastery.Predictor
	for _, answer := range l.Answers {
		features := predictor.Features(answer.Question)
		visit(&features, answer)
		predictor.Observe(answer.Question, answer.Right)
	}
}

// Source returns a page of the learners after the one with this number, and whether others may follow.
// A page that others follow is not empty.
type Source func(after int64) (page []Learner, more bool, err error)

// Job is one attempt to calibrate a course. It holds sums over learners, and nobody's id or answers.
type Job struct {
	// Baseline is the digest of the weights that the job corrects.
	Baseline string `json:"baseline"`
	// Pieces is how many the course had when the job began.
	Pieces int   `json:"pieces"`
	Stage  stage `json:"stage"`
	// After is the number of the last learner whom this stage has read.
	After int64 `json:"after"`
	Fit   fit   `json:"fit"`
	Trial trial `json:"trial"`
}

type stage string

const (
	fitting stage = "fitting"
	trying  stage = "trying"
	done    stage = "done"
)

// NewJob begins a job on the author's weights, or on the defaults if there are none.
func NewJob(baseline *course.Weights, pieces int) *Job {
	return &Job{Baseline: baseline.Digest(), Pieces: pieces, Stage: fitting, Fit: newFit()}
}

// Done reports whether the job needs no more slices.
func (j *Job) Done() bool { return j.Stage == done }

// Slice reads at most SlicePages pages. The weights in use are the baseline, or an earlier calibration of it.
func (j *Job) Slice(source Source, baseline, inUse *course.Weights) error {
	var candidate *course.Weights
	for pages := 0; pages < SlicePages && !j.Done(); pages++ {
		if j.Stage == trying && candidate == nil {
			candidate = baseline.Plus(j.Fit.correction())
		}
		page, more, err := source(j.After)
		if err != nil {
			return err
		}
		for _, learner := range page {
			switch {
			case j.Stage == fitting && !learner.heldOut():
				j.Fit.add(learner, baseline)
			case j.Stage == trying && learner.heldOut():
				j.Trial.add(learner, baseline, inUse, candidate)
			}
			j.After = learner.Number
		}
		if !more {
			j.endStage()
		}
	}
	return nil
}

func (j *Job) endStage() {
	j.After = 0
	if j.Stage == fitting {
		j.Stage = trying
	} else {
		j.Stage = done
	}
}

// Result returns what a job that is done has found, or nil if the weights in use should stay.
func (j *Job) Result() *Calibration {
	if !j.Trial.passed() {
		return nil
	}
	return &Calibration{
		Baseline:   j.Baseline,
		Correction: j.Fit.correction(),
		Figures: Figures{
			Answers:        j.Fit.Answers,
			Learners:       j.Fit.Learners,
			HeldOutAnswers: j.Trial.Answers,
			LogLossBefore:  j.Trial.mean(j.Trial.BaselineLoss),
			LogLossAfter:   j.Trial.mean(j.Trial.CandidateLoss),
		},
	}
}
