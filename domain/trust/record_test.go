package trust_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/trust"
)

// model is a marker that agrees with mentors with some chance on each sort of work.
type model struct{ onPassing, onFailing float64 }

// marksUntilTrusted plays seeded courses in which a third of the work fails. For each course in which
// the model earns trust within so many marks, it returns how many that took, sorted.
func (m model) marksUntilTrusted(courses, marksMax int) []int {
	var took []int
	for seed := range courses {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		var comparisons []trust.Comparison
		for len(comparisons) < marksMax {
			next := trust.Compare(true, random.Float64() < m.onPassing)
			if random.IntN(3) == 0 {
				next = trust.Compare(false, random.Float64() < m.onFailing)
			}
			comparisons = slices.Insert(comparisons, 0, next)
			if trust.RecordOf(comparisons).Earned() {
				took = append(took, len(comparisons))
				break
			}
		}
	}
	slices.Sort(took)
	return took
}

func TestAPoorModelAlmostNeverEarnsTrust(t *testing.T) {
	const courses = 2000
	for name, c := range map[string]struct {
		model
		trustedMax int
	}{
		"passes everything":          {model{1, 0}, 0},
		"fails everything":           {model{0, 1}, 0},
		"tosses a coin":              {model{0.5, 0.5}, 0},
		"is right 70% of the time":   {model{0.7, 0.7}, courses / 200},
		"passes half of the failing": {model{1, 0.5}, courses / 100},
	} {
		trusted := len(c.marksUntilTrusted(courses, 300))
		t.Logf("a model that %s is trusted in %d of %d courses", name, trusted, courses)
		if trusted > c.trustedMax {
			t.Errorf("a model that %s may be trusted in at most %d", name, c.trustedMax)
		}
	}
}

func TestAGoodModelEarnsTrustInAFewDozenMarks(t *testing.T) {
	const courses = 2000
	for right, medianMax := range map[float64]int{1: 30, 0.95: 48, 0.9: 80} {
		took := model{right, right}.marksUntilTrusted(courses, 300)
		t.Logf("right %v of the time: trusted in %d of %d courses, after a median of %d marks", right, len(took), courses, took[courses/2])
		if took[courses/2] > medianMax {
			t.Errorf("the median may be at most %d", medianMax)
		}
	}
}

func TestThreeDisagreementsEndTheLongestGoodRecord(t *testing.T) {
	comparisons := slices.Repeat([]trust.Comparison{trust.AgreedOnPassing, trust.AgreedOnFailing}, 500)
	for _, earned := range []bool{true, true, false} {
		comparisons = slices.Insert(comparisons, 0, trust.DisagreedOnFailing)
		if r := trust.RecordOf(comparisons); r.Earned() != earned {
			t.Errorf("earned is %v with %+v", r.Earned(), r)
		}
	}
}

func TestTheAgreementsThatAreWantedEarnTrust(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		var comparisons []trust.Comparison
		for range random.IntN(20) {
			comparisons = append(comparisons, trust.Compare(random.IntN(2) == 0, random.IntN(10) > 0))
		}
		r := trust.RecordOf(comparisons)
		if r.Wanted > trust.Window-len(comparisons) {
			continue
		}
		passing := slices.Repeat([]trust.Comparison{trust.AgreedOnPassing}, r.Wanted-r.WantedFailing)
		failing := slices.Repeat([]trust.Comparison{trust.AgreedOnFailing}, r.WantedFailing)
		after := slices.Concat(passing, failing, comparisons)
		if !trust.RecordOf(after).Earned() || r.Wanted > 0 && trust.RecordOf(after[1:]).Earned() {
			t.Fatalf("%v does not want exactly %+v", comparisons, r)
		}
	}
}

func TestATenthOfATrustedModelsWorkIsChecked(t *testing.T) {
	sure := record.Judgement{By: record.Evaluator{Confidence: 1}}
	checked := 0
	for seed := range 10_000 {
		if (trust.Case{Policy: course.Earned, Earned: true, Seed: strconv.Itoa(seed)}).Hold(sure) == record.HeldSpotCheck {
			checked++
		}
	}
	if checked < 900 || checked > 1100 {
		t.Errorf("%d of 10,000 were checked", checked)
	}
}
