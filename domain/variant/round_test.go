package variant

import (
	"fmt"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/course"
	"stepwell/domain/validate"
)

// Learners keep their variants only while the order stays that of a plain walk with this stride.
func TestVariantsComeInTheOrderOfAWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 70).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height")
		factor, most := rapid.IntRange(1, 40).Draw(t, "factor"), rapid.IntRange(0, 30).Draw(t, "most")
		q := &course.Question{Content: course.Content{
			Variables: map[string]course.Variable{
				"a": {From: "0", To: course.Decimal(strconv.Itoa(width - 1))},
				"b": {From: "-1", To: course.Decimal(fmt.Sprint(float64(height-1)/2 - 0.75)), Step: "0.5"},
			},
			Where: []string{fmt.Sprintf("a %% %d = 0", factor), fmt.Sprintf("2 * (b + 1) <= %d", most)},
		}}
		q.Variants = ((width-1)/factor + 1) * min(height, most+1)
		// The places are remembered from a check, or else searched for.
		if rapid.Bool().Draw(t, "checked") {
			var report validate.Report
			want := q.Variants
			if new(Checker).Check(&report, "q", q); report.Problems != nil || q.Variants != want {
				t.Fatalf("%d variants, want %d: %v", q.Variants, want, report.Problems)
			}
		}

		seed, nth := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 100).Draw(t, "nth")
		var order []string
		size := width * height
		for step := range size {
			index := (int(seed%uint64(size)) + step*1_000_003) % size
			if a, b := index%width, index/width; a%factor == 0 && b <= most {
				order = append(order, fmt.Sprintf("a=%d b=%v", a, float64(b)/2-1))
			}
		}
		if got, want := course.VariantName(Choose(q, seed, nth)), order[nth%len(order)]; got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}
