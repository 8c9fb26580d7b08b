package planning

import (
	"math"
	"testing"

	"stepwell/domain/course"
)

func TestTheAuthorsDifficultyGivesWayToRealAnswers(t *testing.T) {
	hard := course.Difficulty(0.8)
	question := &course.Metadata{ID: "q", Difficulty: &hard}
	for offset, want := range map[float64]float64{0: 0.8, 0.05: 0.78, 0.5: 0.59, 2: 0.12, -3: 0.95} {
		weights := &course.Weights{Items: map[string]float64{"q": offset}}
		s := Situation{Course: &course.Course{Outline: course.Outline{Weights: weights}}}
		if got := s.hardness(question); math.Abs(got-want) > 0.005 {
			t.Errorf("with an offset of %v the hardness is %v, want %v", offset, got, want)
		}
	}
}
