package fit

import (
	"cmp"
	"math"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// Prediction is the chance that weights gave an answer of being right, beside what it was.
type Prediction struct {
	Chance float64
	Right  bool
	place  int32
}

// Predict returns a prediction for each answer in the order of the file, from that learner's earlier answers only.
func (l *Log) Predict(w *course.Weights) []Prediction {
	predictions := make([]Prediction, 0, l.Size().Answers)
	l.replay(func(predictor *mastery.Predictor, a answer) {
		chance := predictor.Predict(w, &l.items[a.item])
		predictions = append(predictions, Prediction{Chance: chance, Right: a.right, place: a.place})
	})
	slices.SortFunc(predictions, func(a, b Prediction) int { return cmp.Compare(a.place, b.place) })
	return predictions
}

// Score says how good predictions were.
type Score struct {
	// AUC is how often a right answer had a higher chance than a wrong one. It is nil if all went the same way.
	AUC     *float64 `json:"auc"`
	LogLoss float64  `json:"logLoss"`
	// Calibration is the mean gap between chance and outcome in ten bins of equal width, each weighted by its answers.
	Calibration float64 `json:"calibration"`
}

// ScoreOf scores one prediction or more.
func ScoreOf(predictions []Prediction) Score {
	const (
		bins      = 10
		chanceMin = 1e-15 // It keeps the loss of a sure and wrong prediction finite.
	)
	var score Score
	var gaps [bins]float64
	count := float64(len(predictions))
	for _, p := range predictions {
		chanceOfOutcome := 1 - p.Chance
		gap := p.Chance
		if p.Right {
			chanceOfOutcome = p.Chance
			gap = p.Chance - 1
		}
		score.LogLoss -= math.Log(max(chanceOfOutcome, chanceMin)) / count
		bin := min(int(p.Chance*bins), bins-1)
		gaps[bin] += gap
	}
	for _, gap := range gaps {
		score.Calibration += math.Abs(gap) / count
	}
	score.AUC = auc(predictions)
	return score
}

func auc(predictions []Prediction) *float64 {
	var right, wrong []float64
	for _, p := range predictions {
		if p.Right {
			right = append(right, p.Chance)
		} else {
			wrong = append(wrong, p.Chance)
		}
	}
	if len(right) == 0 || len(wrong) == 0 {
		return nil
	}
	slices.Sort(right)
	slices.Sort(wrong)
	var wins float64
	var below, notAbove int
	for _, chance := range right {
		for below < len(wrong) && wrong[below] < chance {
			below++
		}
		for notAbove < len(wrong) && wrong[notAbove] <= chance {
			notAbove++
		}
		wins += float64(below+notAbove) / 2 // A tie is half a win.
	}
	return new(wins / float64(len(right)) / float64(len(wrong)))
}
