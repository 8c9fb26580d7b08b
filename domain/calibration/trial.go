package calibration

import (
	"math"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// heldOutMin is the fewest learners who can show that a gain is not one person's quirk.
const heldOutMin = 3

// trial compares a candidate with the baseline and with the weights in use, on learners whom it was not fitted to.
type trial struct {
	Answers  int `json:"answers"`
	Learners int `json:"learners"`

	// These are sums of log loss.
	BaselineLoss  float64 `json:"baselineLoss"`
	InUseLoss     float64 `json:"inUseLoss"`
	CandidateLoss float64 `json:"candidateLoss"`

	// These are sums over learners, of products of their gain on the baseline and their number of answers.
	GainSquared    float64 `json:"gainSquared"`
	GainByAnswers  float64 `json:"gainByAnswers"`
	AnswersSquared float64 `json:"answersSquared"`
}

func (t *trial) add(learner Learner, baseline, inUse, candidate *course.Weights) {
	if len(learner.Answers) == 0 {
		return
	}
	var gain float64
	learner.replay(func(features *mastery.Features, answer mastery.Answer) {
		loss := func(w *course.Weights) float64 {
			return mastery.LogLoss(features.Logit(w, answer.Question), answer.Right)
		}
		before, after := loss(baseline), loss(candidate)
		t.BaselineLoss += before
		t.InUseLoss += loss(inUse)
		t.CandidateLoss += after
		gain += before - after
	})
	t.Learners++
	t.Answers += len(learner.Answers)
	answers := float64(len(learner.Answers))
	t.GainSquared += gain * gain
	t.GainByAnswers += gain * answers
	t.AnswersSquared += answers * answers
}

// passed reports whether the candidate beats the weights in use, and beats the baseline by more than luck would.
func (t *trial) passed() bool {
	if t.Learners < heldOutMin || t.CandidateLoss >= t.InUseLoss {
		return false
	}
	// This is close to Student's t at 97.5%: 4 for three learners, and 2 for many.
	standardErrors := 2 + 8/math.Pow(float64(t.Learners-1), 2)
	return t.BaselineLoss-t.CandidateLoss > standardErrors*t.standardError()
}

// standardError is that of the whole gain. One learner's answers are alike, so each learner counts as one observation.
func (t *trial) standardError() float64 {
	learners := float64(t.Learners)
	mean := (t.BaselineLoss - t.CandidateLoss) / float64(t.Answers)
	// This is the sum over learners of (gain - mean × answers)².
	scatter := t.GainSquared - 2*mean*t.GainByAnswers + mean*mean*t.AnswersSquared
	return math.Sqrt(max(scatter, 0) * learners / (learners - 1))
}

func (t *trial) mean(loss float64) float64 { return record.Round(loss / float64(t.Answers)) }
