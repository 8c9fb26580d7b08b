package calibration_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stepwell/domain/calibration"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/mastery"
)

var defaults = new(course.Outline).WeightsInUse()

func question(id string) *course.Metadata {
	return &course.Metadata{ID: id, Indicators: []string{"skill"}}
}

// class answers an easy and a hard question ten times each, in any order.
func class(seed uint64, size int) []calibration.Learner {
	random := rand.New(rand.NewPCG(seed, 0))
	learners := make([]calibration.Learner, size)
	for i := range learners {
		var answers []mastery.Answer
		for range 10 {
			answers = append(answers,
				mastery.Answer{Question: question("easy"), Right: random.Float64() < 0.9},
				mastery.Answer{Question: question("hard"), Right: random.Float64() < 0.2})
		}
		random.Shuffle(len(answers), func(a, b int) { answers[a], answers[b] = answers[b], answers[a] })
		learners[i] = calibration.Learner{Number: int64(i + 1), Answers: answers}
	}
	return learners
}

// finish takes a job to its end, and stores it after each slice.
func finish(t *testing.T, learners []calibration.Learner, pageSize int, inUse *course.Weights) *calibration.Job {
	t.Helper()
	job := calibration.NewJob(defaults, 0)
	for !job.Done() {
		pages := 0
		err := job.Slice(func(after int64) ([]calibration.Learner, bool, error) {
			pages++
			rest := learners[after:]
			return rest[:min(pageSize, len(rest))], len(rest) > pageSize, nil
		}, defaults, inUse)
		if err != nil || pages > calibration.SlicePages {
			t.Fatalf("a slice read %d pages: %v", pages, err)
		}
		stored := encode.JSON(job)
		job = new(calibration.Job)
		if err := json.Unmarshal(stored, job); err != nil {
			t.Fatal(err)
		}
	}
	return job
}

func TestTheResultIsTheSameWhereverSlicesEnd(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		learners := class(seed, 60)
		whole := finish(t, learners, len(learners), defaults).Result()
		if whole == nil || whole.Correction.Items["easy"] < whole.Correction.Items["hard"]+2 {
			t.Fatalf("seed %d: got %+v", seed, whole)
		}
		if diff := cmp.Diff(whole, finish(t, learners, 1+int(seed), defaults).Result()); diff != "" {
			t.Errorf("seed %d: %s", seed, diff)
		}
	}
}

func TestHeldOutLearnersJudgeTheWeightsAndDoNotShapeThem(t *testing.T) {
	t.Parallel()
	learners := class(1, 50)
	want := finish(t, learners, 50, defaults).Result()
	var heldOut []int
	for i := range learners {
		changed := class(1, 50)
		changed[i].Answers = changed[i].Answers[1:]
		if cmp.Equal(finish(t, changed, 50, defaults).Result().Correction, want.Correction) {
			heldOut = append(heldOut, i)
		}
	}
	if len(heldOut) != 10 || want.HeldOutAnswers != 200 || want.Answers != 800 || want.Learners != 40 {
		t.Fatalf("learners %v had no effect on %+v", heldOut, want.Figures)
	}

	for _, i := range heldOut {
		for j := range learners[i].Answers {
			learners[i].Answers[j].Right = !learners[i].Answers[j].Right
		}
	}
	if got := finish(t, learners, 50, defaults).Result(); got != nil {
		t.Errorf("weights that fail on the held-out learners were taken up: %+v", got.Figures)
	}
}

func TestAnEarlierCalibrationStaysUnlessItIsBeaten(t *testing.T) {
	t.Parallel()
	earlier := defaults.Plus(finish(t, class(1, 20), 50, defaults).Result().Correction)
	if finish(t, class(1, 20), 50, earlier).Result() != nil {
		t.Error("the same answers gave a new calibration")
	}
	if finish(t, class(1, 500), 50, earlier).Result() == nil {
		t.Error("many more answers gave none")
	}
}

func TestAQuestionThatFewHaveAnsweredGetsNoOffset(t *testing.T) {
	t.Parallel()
	learners := class(1, 50)
	for id, count := range map[string]int{"two": 2, "three": 3} {
		for i := range count {
			answer := mastery.Answer{Question: question(id)}
			learners[i].Answers = append(learners[i].Answers, answer, answer, answer)
		}
	}
	items := finish(t, learners, 1, defaults).Result().Correction.Items
	if _, has := items["two"]; has || items["three"] >= 0 {
		t.Errorf("got %v", items)
	}
}

func TestAJobFitsInOneRowHoweverManyQuestionsThereAre(t *testing.T) {
	t.Parallel()
	for _, padding := range []int{0, 120} {
		learners := class(1, 50)
		for i := range 50_000 {
			l := &learners[i/1000]
			l.Answers = append(l.Answers, mastery.Answer{Question: question(fmt.Sprint(strings.Repeat("q", padding), i)), Right: i%3 == 0})
		}
		if size := len(encode.JSON(finish(t, learners, 50, defaults))); size < 1_000_000 || size > 1_550_000 {
			t.Errorf("the job takes %d bytes", size)
		}
	}
}
