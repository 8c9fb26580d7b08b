package answer

import (
	"strings"
	"testing"

	"stepwell/domain/algebra"
	"stepwell/domain/course"
	"stepwell/domain/validate"
)

func TestEverySlipAndRefusalOfAnExpressionHasWords(t *testing.T) {
	for slip := algebra.OtherVariable; slip <= algebra.Brackets; slip++ {
		if slipPhrases[slip] == "" {
			t.Errorf("slip %d has no phrase", slip)
		}
	}
	for reason := algebra.Unknown; reason < algebra.TooLarge; reason++ {
		if unreadablePhrases[reason] == "" {
			t.Errorf("reason %d has no phrase", reason)
		}
	}
}

func TestABrokenExpressionQuestionIsNamed(t *testing.T) {
	content := &course.Content{
		Key:          course.Key{Expression: `\frac{x}{2`},
		Form:         "tidy",
		Alternatives: []course.Alternative{{Answer: "x+"}},
	}
	var r validate.Report
	Check(&r, "q", course.Item{Type: course.Expression, Content: content})
	var paths []string
	for _, problem := range r.Problems {
		paths = append(paths, problem.Path)
	}
	if got, want := strings.Join(paths, " "), "q.form q.answer q.alternatives[0].answer"; got != want {
		t.Errorf("the problems are at %s, want %s", got, want)
	}
}

func TestAnExpressionLeaksInAnyWriting(t *testing.T) {
	for _, c := range []struct {
		key, text string
		want      bool
	}{
		{`ab`, "The area is ab.", true},
		{`\frac{x}{2}+1`, "You get 1 + 0.5x in the end.", true},
		{`\frac{x}{2}+1`, "Divide each term by 4.", false},
	} {
		item := course.Item{Type: course.Expression, Content: &course.Content{Key: course.Key{Expression: c.key}}}
		if got := (expressionKind{}).leaks(item, remarkOf(c.text)); got != c.want {
			t.Errorf("%q leaks %s: %t, want %t", c.text, c.key, got, c.want)
		}
	}
}
