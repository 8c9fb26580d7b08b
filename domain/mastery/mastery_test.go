package mastery_test

import (
	"math"
	"slices"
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
	model, question := mastery.Model{}.Clone(), &course.Metadata{ID: "q", Indicators: []string{"x"}}
	for i, want := range []float64{0.3775, 0.8234, 0.5912, 0.7462} {
		if got := model.Predictor.Expect(new(course.Outline).WeightsInUse(), question.Indicators, nil); got != want {
			t.Errorf("after %d answers p = %v, want %v", i, got, want)
		}
		model.Predictor.Observe(question, i != 1)
	}
}

func TestEachWeightReadsItsOwnFeature(t *testing.T) {
	x, y := &course.Metadata{ID: "q", Indicators: []string{"x"}}, &course.Metadata{ID: "r", Indicators: []string{"y"}}
	var p mastery.Predictor
	p.Observe(x, true)
	p.Observe(x, true)
	p.Observe(y, false)
	p.Observe(y, false)
	both := &course.Metadata{ID: "s", Indicators: []string{"x", "unmet"}}
	for name, c := range map[string]struct {
		question *course.Metadata
		set      func(*course.Weights)
		logit    float64
	}{
		"skill":       {x, func(w *course.Weights) { w.SkillRight[0] = 1 }, math.Log(2.5)},
		"overall":     {x, func(w *course.Weights) { w.OverallWrong[2] = 1 }, math.Log(2.99)},
		"gap":         {x, func(w *course.Weights) { w.Gap = 1 }, math.Log(3)},
		"no retry":    {x, func(w *course.Weights) { w.Run, w.RetryWrong, w.Retries = 1, 1, map[string]float64{"q": 1} }, 0},
		"retry":       {y, func(w *course.Weights) { w.RetryRight, w.RetryWrong, w.Retries = 5, 1, map[string]float64{"r": 1} }, 2},
		"run":         {y, func(w *course.Weights) { w.Run = 1 }, math.Log(3)},
		"item":        {x, func(w *course.Weights) { w.Items = map[string]float64{"q": -1, "r": 5} }, -1},
		"skills mean": {both, func(w *course.Weights) { w.New, w.Skills = 1, map[string]float64{"x": 3} }, 2},
	} {
		w := new(mastery.Features).Weights()
		c.set(w)
		if got, want := p.Predict(w, c.question), mastery.Sigmoid(c.logit); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: p = %v, want %v", name, got, want)
		}
	}
}

func TestRestsLengthenWithSuccessAndShortenWithAMiss(t *testing.T) {
	model, now := mastery.Model{}.Clone(), calendar.Time(1)
	answer := func(after calendar.Duration, right bool) calendar.Duration {
		now = now.Add(after)
		p := record.Evidence{Indicator: "x", At: now, Relevance: 1, Strength: 0.7, Evaluator: record.Rule(), Independent: true, Novel: true}
		if p.Supports = right; right {
			p.Score = 1
		}
		model.Add(p)
		return model.Of("x").Rest() / calendar.Day
	}
	got := []calendar.Duration{
		answer(0, true), answer(0, true), answer(0, true), answer(calendar.Day, true), // cramming lengthens nothing
		answer(7*calendar.Day, true), answer(14*calendar.Day, true), answer(28*calendar.Day, false),
	}
	if want := []calendar.Duration{7, 7, 7, 7, 14, 28, 14}; !slices.Equal(got, want) {
		t.Errorf("rests of %v days, want %v", got, want)
	}
	if known := model.Of("x"); known.Fading(now.Add(13*calendar.Day)) || !known.Fading(now.Add(14*calendar.Day)) {
		t.Error("the review does not come at the end of the rest")
	}
}

func TestOnlyUnseenQuestionsMakeASkillSureQuickly(t *testing.T) {
	for story, want := range map[string]bool{"RRR": true, "RR": false, "RRRW": false, "HHHH": false, "HHHHH": true, "RRrrrrrr": false} {
		if got := after(story, 0.7).Sure(); got != want {
			t.Errorf("%s: sure is %v", story, got)
		}
	}
}
