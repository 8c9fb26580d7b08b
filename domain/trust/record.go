package trust

import "stepwell/domain/record"

// Marker is what earns trust: one model with one version of the prompt.
type Marker struct {
	Model  string
	Prompt string
}

// MarkerOf returns the marker behind a judgement of the LLM.
func MarkerOf(by record.Evaluator) Marker { return Marker{Model: by.Name, Prompt: by.Prompt} }

// Subject returns the subject of the facts about a marker.
func (m Marker) Subject() string { return m.Prompt + " " + m.Model }

// Comparison is how the LLM's marks on one answer or project compare with a mentor's.
// It is stored as the value of a fact, and D1 indexes those on passing work apart.
type Comparison int

// The comparisons. It is the mentor's mark that makes work passing or failing.
const (
	DisagreedOnFailing Comparison = 0
	AgreedOnFailing    Comparison = 1
	DisagreedOnPassing Comparison = 2
	AgreedOnPassing    Comparison = 3
)

// Compare names a comparison.
func Compare(passing, agreed bool) Comparison {
	switch {
	case passing && agreed:
		return AgreedOnPassing
	case passing:
		return DisagreedOnPassing
	case agreed:
		return AgreedOnFailing
	default:
		return DisagreedOnFailing
	}
}

func (c Comparison) passing() bool { return c == AgreedOnPassing || c == DisagreedOnPassing }
func (c Comparison) agreed() bool  { return c == AgreedOnPassing || c == AgreedOnFailing }

// An agreement earns a point, and a disagreement costs five. A marker that is right 70% of the time
// loses 0.8 a comparison. It ever gets n points ahead with a chance under 1.32⁻ⁿ, since
// 0.7·1.32 + 0.3·1.32⁻⁵ < 1, and for 25 points that is one in a thousand. One that is right 95% of
// the time gains 0.7 a comparison, and so has 25 points after about 36.
const (
	disagreementCost = 5
	pointsNeeded     = 25
	// pointsNeededOnEach is asked on passing and on failing work, so that passing everything earns nothing.
	pointsNeededOnEach = 8
	// Window is how many of the latest comparisons count, on passing and on failing work each.
	Window = 50
	// A long good record must not hide a sudden fall, so the very latest comparisons are judged by themselves too.
	recentWindow           = 10
	recentDisagreementsMax = 2
)

// Count is how a marker has done on some of the work.
type Count struct {
	Agreed    int
	Disagreed int
}

func (c *Count) add(comparison Comparison) {
	if comparison.agreed() {
		c.Agreed++
	} else {
		c.Disagreed++
	}
}

func (c *Count) total() int  { return c.Agreed + c.Disagreed }
func (c *Count) points() int { return c.Agreed - disagreementCost*c.Disagreed }

// Record is how a marker has done in one course.
type Record struct {
	Passing Count
	Failing Count
	// Wanted is how many more agreements would earn trust. It takes fewer if old disagreements leave the window.
	// WantedPassing and WantedFailing say how many of them must be on each sort of work.
	Wanted        int
	WantedPassing int
	WantedFailing int
}

// Earned reports whether the marker's marks may stand.
func (r Record) Earned() bool { return r.Wanted == 0 }

// RecordOf sums up a marker's comparisons, which are given with the latest first.
func RecordOf(comparisons []Comparison) Record {
	var r Record
	var recent Count
	wantedRecent := 0
	for i, comparison := range comparisons {
		sort := &r.Failing
		if comparison.passing() {
			sort = &r.Passing
		}
		if sort.total() < Window {
			sort.add(comparison)
		}
		if i >= recentWindow {
			continue
		}
		recent.add(comparison)
		if wantedRecent == 0 && recent.Disagreed > recentDisagreementsMax {
			// It takes so many agreements to push this disagreement out of the latest.
			wantedRecent = recentWindow - i
		}
	}
	r.WantedPassing = max(0, pointsNeededOnEach-r.Passing.points())
	r.WantedFailing = max(0, pointsNeededOnEach-r.Failing.points())
	wantedInAll := pointsNeeded - r.Passing.points() - r.Failing.points()
	r.Wanted = max(wantedInAll, r.WantedPassing+r.WantedFailing, wantedRecent)
	return r
}
