package simulation

import (
	"math/rand/v2"
	"testing"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

func TestSimulatedAnswersToPartsEarnWhatTheyAreMeantTo(t *testing.T) {
	t.Parallel()
	items := []course.Text{course.Plain("a"), course.Plain("b"), course.Plain("c")}
	item := course.Item{Type: course.Parts, Content: &course.Content{Parts: []course.Part{
		{ID: "o", Type: course.Order, Content: course.Content{Key: course.Key{Items: items}}},
		{ID: "n", Type: course.Number, Content: course.Content{
			Unit:         "m",
			Key:          course.Key{Number: "10/3"},
			Alternatives: []course.Alternative{{Answer: "0.3", Misconception: "upside-down"}},
		}},
	}}}
	score := func(given any) float64 {
		result, err := answer.Mark(item, encode.JSON(given), "en")
		if err != nil {
			t.Fatalf("%v: %v", given, err)
		}
		return result.Score
	}
	right, misled := score(rightAnswer(item)), score(misconceivedAnswer(item, "upside-down"))
	guessed := score(guessedAnswer(item, nil, rand.New(rand.NewPCG(1, 2))))
	if right != 1 || misled != 0.5 || guessed > 0.5 {
		t.Errorf("right earns %v, misled %v and guessed %v", right, misled, guessed)
	}
}
