package fit

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

const heading = "learner,item,skills,correct\n"

var defaults = new(course.Outline).WeightsInUse()

// cohort writes the answers of learners who differ in ability and improve with practice, on items that differ in difficulty.
func cohort(seed uint64, learners, answersEach, items int) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	file := bytes.NewBufferString(heading)
	for learner := range learners {
		ability := random.NormFloat64()
		practice := map[int]float64{}
		item := 0
		for range answersEach {
			if random.IntN(10) > 0 { // One answer in ten is a retry.
				item = random.IntN(items)
			}
			skill := item / 10
			correct := 0
			if random.Float64() < mastery.Sigmoid(ability+math.Log1p(practice[skill])-float64(item%5-2)) {
				correct = 1
			}
			practice[skill]++
			fmt.Fprintf(file, "%d-%d,q%d,s%d;t%d,%d\n", seed, learner, item, skill, item%3, correct)
		}
	}
	return file.Bytes()
}

func read[T string | []byte](tb testing.TB, file T) *Log {
	tb.Helper()
	log, err := Read(bytes.NewReader([]byte(file)), "")
	if err != nil {
		tb.Fatal(err)
	}
	return log
}

func chances(log *Log, w *course.Weights) (chances []float64) {
	for _, p := range log.Predict(w) {
		chances = append(chances, p.Chance)
	}
	return chances
}

func TestPredictionsFollowTheFileAndUseOnlyTheLearnersEarlierRows(t *testing.T) {
	t.Parallel()
	log := read(t, heading+"a,1,s,1\nb,1,s,0\na,2,s,0\na,3,s,1\nc,9,s,1\na,4,s,0\n")
	want := []float64{0.3775, 0.3775, 0.8234, 0.5912, 0.3775, 0.7462}
	if diff := cmp.Diff(want, chances(log, defaults), cmpopts.EquateApprox(0, 1e-4)); diff != "" {
		t.Error(diff)
	}
}

// The objective is worked out here through the Worker's own predictor, so the fit cannot be right about another model.
func TestNoNudgeToAWeightImprovesTheFit(t *testing.T) {
	t.Parallel()
	log := read(t, cohort(1, 20, 60, 30))
	w := Weights(log, func(float64) {})
	loss := func() float64 { return ScoreOf(log.Predict(w)).LogLoss * float64(log.Size().Answers) }
	best := loss()
	try := func(name string, weight float64, set func(float64)) {
		for _, nudged := range []float64{weight - 0.05, weight + 0.05} {
			set(nudged)
			if loss()+nudged*nudged/2 < best+weight*weight/2 {
				t.Errorf("%s is better at %v than at %v", name, nudged, weight)
			}
		}
		set(weight)
	}
	plain := []*float64{&w.Bias, &w.New, &w.Gap, &w.RetryRight, &w.RetryWrong, &w.Run}
	for i := range course.Rates {
		plain = append(plain, &w.SkillRight[i], &w.SkillWrong[i], &w.OverallRight[i], &w.OverallWrong[i])
	}
	for i, weight := range plain {
		try(fmt.Sprint("weight ", i), *weight, func(to float64) { *weight = to })
	}
	for _, offsets := range []map[string]float64{w.Items, w.Retries, w.Skills} {
		if len(offsets) == 0 {
			t.Error("a kind of offset is missing")
		}
		for id, weight := range offsets {
			try(id, weight, func(to float64) { offsets[id] = to })
		}
	}
}

func TestAFitBeatsTheDefaultsOnOtherLearners(t *testing.T) {
	t.Parallel()
	train, test, err := read(t, cohort(2, 200, 100, 50)).HoldOut()
	if err != nil || test.Size() != (Size{40, 4000}) || train.Shared(test) != 0 {
		t.Fatalf("held out %v, sharing %d learners: %v", test.Size(), train.Shared(test), err)
	}
	fitted := ScoreOf(test.Predict(Weights(train, func(float64) {})))
	plain := ScoreOf(test.Predict(defaults))
	if fitted.LogLoss > plain.LogLoss-0.05 || *fitted.AUC < *plain.AUC+0.1 || fitted.Calibration > 0.03 {
		t.Errorf("fitted %+v with AUC %v, defaults %+v with AUC %v", fitted, *fitted.AUC, plain, *plain.AUC)
	}
}

func TestScore(t *testing.T) {
	t.Parallel()
	got := ScoreOf([]Prediction{{Chance: 0.8, Right: true}, {Chance: 0.5, Right: true}, {Chance: 0.5}, {Chance: 0.2}})
	want := Score{AUC: new(3.5 / 4), LogLoss: -math.Log(0.8*0.5*0.5*0.8) / 4, Calibration: 0.1}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Error(diff)
	}
	if got := ScoreOf([]Prediction{{Chance: 1, Right: true}}); got != (Score{}) {
		t.Errorf("one sure and right answer scores %+v", got)
	}
}

func TestASpreadsheetsLogReadsLikeACleanOne(t *testing.T) {
	t.Parallel()
	clean := read(t, heading+"a,1,s;t,1\na,2,t,0\na,3,,1\n")
	saved := read(t, "\uFEFFAnswers;;;\r\n\r\nCorrect;Skills;Item;Learner\r\nTRUE;\"s; t;s\";1;a\r\n;;;\r\n0,0;t;2;a\r\nYes;;3;a\r\n")
	if diff := cmp.Diff(clean, saved, cmp.AllowUnexported(Log{}, learner{}, answer{})); diff != "" {
		t.Error(diff)
	}
}

func TestBadRowsAreNamedByLine(t *testing.T) {
	t.Parallel()
	var many strings.Builder
	for i := range skillsMax + 1 {
		fmt.Fprintf(&many, "%d;", i)
	}
	for rows, want := range map[string]string{
		"a,1,s,0.5\na,1,s,1\n,1,s,1\n":         "line 2: correct must be 0 or 1, not \"0.5\"\nline 4: learner is empty",
		"a,1,s\n":                              "line 2: correct is empty",
		"a,1," + many.String() + ",1\n":        "line 2: an answer may have at most 50 skills",
		strings.Repeat("a", 5000) + ",1,s,1\n": "line 2: learner may have at most 4096 bytes",
		strings.Repeat("a,1,s,x\n", 10_000):    "line 21: correct must be 0 or 1, not \"x\"\nand perhaps more",
		"":                                     "there are no answers below the header",
	} {
		if _, err := Read(strings.NewReader(heading+rows), ""); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", rows, err, want)
		}
	}
}

func FuzzAnyLogThatReadsFits(f *testing.F) {
	f.Add(cohort(3, 2, 5, 4))
	f.Add([]byte(heading + "a,1,,1\na,1,;,1\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		log, err := Read(bytes.NewReader(file), "")
		if err != nil {
			return
		}
		for _, chance := range chances(log, Weights(log, func(float64) {})) {
			if !(chance > 0 && chance < 1) {
				t.Fatalf("predicted %v", chance)
			}
		}
	})
}

func BenchmarkFit(b *testing.B) {
	for _, learners := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(learners*500, " answers"), func(b *testing.B) {
			file := cohort(4, learners, 500, 5000)
			for b.Loop() {
				Weights(read(b, file), func(float64) {})
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		})
	}
}
