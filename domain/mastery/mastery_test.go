package mastery_test

import (
	"strconv"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// after folds a story: R is a right answer to an unseen question, H one known by heart, r a repeat, W a wrong answer.
func after(story string, strength float64) mastery.Indicator {
	model := mastery.Model{}.Clone()
	for i, c := range story {
		p := record.Evidence{
			ID: strconv.Itoa(i), Indicator: "x", At: 1, Relevance: 1, Strength: strength, Evaluator: record.Rule(),
			Independent: c != 'r', Novel: c == 'R', Supports: c != 'W',
		}
		if p.Supports {
			p.Score = 1
		}
		model.Add(p)
	}
	return model.Of("x")
}

func TestLevels(t *testing.T) {
	for story, want := range map[string]int{
		"R": 0, "RR": 0, "Rrrrrr": 0, "RRR": 3, "RRRRR": 3, "RRRRRR": 4, strings.Repeat("H", 30): 2, "HHHRRR": 4,
		"RRRW": 3, "RRRWRWRW": 3, "RRRWWW": 1, "WWWWWW": 0, "WWWWWWRRR": 1, "WWWWWWRRRRRR": 2,
	} {
		if got := after(story, 0.7); got.Level != want {
			t.Errorf("%s: level %d at estimate %v, want %d", story, got.Level, got.Estimate, want)
		}
	}
	if got := after("RRR", 0.05).Level; got != 2 {
		t.Errorf("three right answers that were easy to guess give level %d, want 2", got)
	}
}

func TestConfidence(t *testing.T) {
	settled := after("RRR", 0.7)
	if contradicted := after("RRRW", 0.7); contradicted.Confidence >= settled.Confidence {
		t.Errorf("a contradiction took confidence from %v to %v", settled.Confidence, contradicted.Confidence)
	}
	month := settled.At.Add(30 * calendar.Day)
	if got := settled.ConfidenceAt(month); got > 0.51*settled.Confidence || !settled.Fading(month) {
		t.Errorf("a month without practice took confidence from %v to %v", settled.Confidence, got)
	}
}

func TestDefaultWeights(t *testing.T) {
	model, card := mastery.Model{}.Clone(), &course.Card{ID: "q", Indicators: []string{"x"}}
	for i, want := range []float64{0.3775, 0.8234, 0.5912, 0.7462} {
		if got := model.Predictor.Chance(card.Indicators); got != want {
			t.Errorf("after %d answers p = %v, want %v", i, got, want)
		}
		model.Predictor.Observe(card, i != 1)
	}
}
