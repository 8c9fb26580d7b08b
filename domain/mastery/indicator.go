package mastery

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Levels, from "not shown yet" to "advanced".
const (
	NotShown = iota
	Beginning
	Developing
	Proficient
	Advanced
)

// estimateFor is the estimate that bears out each level.
var estimateFor = [...]float64{NotShown: 0, Beginning: 0.4, Developing: 0.62, Proficient: 0.8, Advanced: 0.9}

// EstimateFor returns the chance of a right answer that a level stands for.
func EstimateFor(level int) float64 { return estimateFor[level] }

const (
	priorEstimate = 0.4
	priorMass     = 1.0
	// forgetting is the share of all earlier evidence that a piece of full weight displaces.
	// It lets a bad start be overcome, and bounds the mass at 1/forgetting.
	forgetting = 0.3
	// repeatWeight scales a dependent piece, which can only count against.
	repeatWeight = 0.5
	// doubtsPerFall is three independent contrary pieces; repeats and skips count half.
	doubtsPerFall = 3.0

	confidenceGain    = 0.35
	reflectionGain    = 0.02
	contradictionLoss = 0.25
	confidenceHalving = 30 * calendar.Day
	trendMemory       = 0.5
	trendThreshold    = 0.02
)

// Indicator is what the evidence says about one skill. It is a fold over the live pieces in order
// of time, so it can always be worked out again.
type Indicator struct {
	Level int `json:"level,omitempty"`
	// Estimate is the chance of a right answer, and Mass the weight of the evidence behind it.
	Estimate   float64 `json:"estimate"`
	Mass       float64 `json:"mass"`
	Confidence float64 `json:"confidence,omitempty"`
	// Slope is how the estimate has lately been moving.
	Slope float64 `json:"slope,omitempty"`
	// Pieces counts the independent pieces, and Contrary all those that did not support.
	Pieces   int `json:"pieces,omitempty"`
	Contrary int `json:"contrary,omitempty"`
	// Proof says whether the skill holds now, and Recalls counts the reviews that went well.
	Proof     float64 `json:"proof,omitempty"`
	Recalls   int     `json:"recalls,omitempty"`
	Reflected bool    `json:"reflected,omitempty"`

	// Run and Misses are the test of luck: how good the latest answers are, and how many guessable ones were missed.
	Run    float64 `json:"run,omitempty"`
	Misses int     `json:"misses,omitempty"`

	// These count, since the level last changed, the supporting pieces from different sources, those
	// of them that were novel, and the contrary ones that support has not made up for.
	Support int     `json:"support,omitempty"`
	Novel   int     `json:"novel,omitempty"`
	Doubts  float64 `json:"doubts,omitempty"`
	// Sources are those that Support has counted.
	Sources []string `json:"sources,omitempty"`

	// At is the time of the newest piece.
	At calendar.Time `json:"at,omitempty"`
	// Last is the id of the newest independent piece.
	Last         string `json:"last,omitempty"`
	LastSupports bool   `json:"lastSupports,omitempty"`
}

func newIndicator() Indicator { return Indicator{Estimate: priorEstimate, Mass: priorMass} }

// contradicted returns the id of the piece that p goes against, if it upsets a settled picture.
func (in Indicator) contradicted(p record.Evidence) string {
	const settledLow = 0.3
	settled := in.LastSupports && in.Estimate >= estimateFor[Developing] || !in.LastSupports && in.Estimate <= settledLow
	if p.Independent && p.Kind != record.Skipped && p.Supports != in.LastSupports && settled {
		return in.Last
	}
	return ""
}

// with returns the indicator after one more piece.
func (in Indicator) with(p record.Evidence) Indicator {
	if p.Withdrawn {
		return in
	}
	if p.Kind == record.Reflection {
		// It shows attention and nothing about skill, so many are worth no more than one.
		in.Reflected = true
		return in
	}
	weight := p.Strength * p.Relevance * p.Evaluator.Confidence
	in.prove(p, weight)
	in.recall(p)
	in.At = max(in.At, p.At)
	switch {
	case p.Independent:
		in.adjustConfidence(p, weight)
		in.weigh(p.Score, weight)
		in.Pieces++
		if p.Kind != record.Skipped {
			in.testLuck(p)
			in.Last = p.ID
			in.LastSupports = p.Supports
		}
	case !p.Supports && p.Score < in.Estimate:
		in.weigh(p.Score, weight*repeatWeight)
	}
	switch {
	case !p.Supports:
		in.doubt(p)
	case p.Independent:
		in.support(p)
	}
	return in
}

func (in *Indicator) adjustConfidence(p record.Evidence, weight float64) {
	if in.contradicted(p) != "" {
		in.Confidence = record.Round(in.Confidence * (1 - contradictionLoss))
	} else {
		in.Confidence = record.Round(in.Confidence + (1-in.Confidence)*confidenceGain*weight)
	}
}

// weigh moves the estimate toward a score, by that score's share of all the weight so far.
func (in *Indicator) weigh(score, weight float64) {
	in.Mass = record.Round(in.Mass*(1-forgetting*weight) + weight)
	step := (score - in.Estimate) * weight / in.Mass
	in.Estimate = record.Round(in.Estimate + step)
	in.Slope = record.Round(trendMemory*in.Slope + (1-trendMemory)*step)
}

func (in *Indicator) support(p record.Evidence) {
	in.count(p)
	in.Doubts = max(0, in.Doubts-1)
	if in.Support < course.PiecesPerRise || !in.beyondLuck() {
		return
	}
	level := in.borneOut()
	if in.Contrary == 0 {
		// A clean run earns level 2, however easy its questions were to guess.
		level = max(level, Developing)
	}
	if in.Novel < course.PiecesPerRise {
		// A key learnt by heart goes no further.
		level = min(level, Developing)
	}
	if level > in.Level {
		in.moveTo(level)
	}
}

func (in *Indicator) doubt(p record.Evidence) {
	in.Contrary++
	if p.Independent && p.Kind != record.Skipped {
		in.Doubts++
	} else {
		in.Doubts += repeatWeight
	}
	in.Doubts = min(in.Doubts, doubtsPerFall)
	if level := in.borneOut(); in.Doubts >= doubtsPerFall && level < in.Level {
		// One fall does not undo all that was shown.
		in.moveTo(max(level, min(Beginning, in.Level-1)))
	}
}

func (in *Indicator) moveTo(level int) {
	in.Level = level
	in.Support = 0
	in.Novel = 0
	in.Doubts = 0
	in.Sources = nil
}

// borneOut returns the highest level that the estimate is good enough for.
func (in Indicator) borneOut() int {
	level := Advanced
	for in.Estimate < estimateFor[level] && level > NotShown {
		level--
	}
	return level
}

// ConfidenceAt returns the confidence after time without practice. It moves in whole days,
// so that two readings on one day agree.
func (in Indicator) ConfidenceAt(now calendar.Time) float64 {
	idle := max(0, now.Since(in.At)/calendar.Day*calendar.Day)
	confidence := in.Confidence / (1 + float64(idle)/float64(confidenceHalving))
	if in.Reflected {
		confidence += (1 - confidence) * reflectionGain
	}
	return record.Round(confidence)
}

// Trend says which way the estimate has been moving.
func (in Indicator) Trend() string { return TrendOf(in.Slope) }

// TrendOf names a change in an estimate.
func TrendOf(change float64) string {
	switch {
	case change >= trendThreshold:
		return "rising"
	case change <= -trendThreshold:
		return "falling"
	default:
		return "steady"
	}
}

// Weak reports whether there is evidence of weakness, as opposed to no evidence.
func (in Indicator) Weak() bool {
	return in.Level < Developing && in.Contrary > 0 && in.Estimate < estimateFor[Beginning]
}

// Promising reports whether the estimate bears out level 2, whether or not the pieces are there yet.
func (in Indicator) Promising() bool { return in.Estimate >= estimateFor[Developing] }

// Failing reports whether the learner has missed again and again.
func (in Indicator) Failing() bool { return in.Weak() && in.Contrary >= course.PiecesPerRise }

// Lacking returns about how many more supporting pieces the next rise needs, from 1 to 3.
func (in Indicator) Lacking() int {
	counted := in.Support
	if in.needsNovel() {
		counted = in.Novel
	}
	return min(course.PiecesPerRise, max(1, course.PiecesPerRise-counted, in.rightsToBeatLuck()))
}

// needsNovel reports whether only unseen questions, projects or mentors can raise the level further.
func (in Indicator) needsNovel() bool {
	return in.Level >= Developing && in.Novel < course.PiecesPerRise
}
