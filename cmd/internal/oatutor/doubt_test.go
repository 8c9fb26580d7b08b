package oatutor

import (
	"testing"

	"stepwell/domain/course"
)

func TestAKeyInOtherLettersIsDoubted(t *testing.T) {
	for _, c := range []struct {
		body, own, key string
		want           bool
	}{
		{"Factor, as in $$(x+1)(x+2)$$.", "$$n^2+3n+2$$", "(p+1)(p+2)", true},
		{"Factor, as in $$(x+1)(x+2)$$.", "$$n^2+3n+2$$", "(n+1)(n+2)", false},
		{"Write it in terms of u.", "$$x^4+x^2$$", "u^2+u", false},
		{"Evaluate.", "$$\\sqrt{-4}$$", "2i", false},
	} {
		item := course.Item{Content: &course.Content{Key: course.Key{Expression: c.key}}}
		if got := keyHasOtherLetters(item, wording{body: c.body, own: c.own}); got != c.want {
			t.Errorf("%s %s with the key %s: doubted is %v", c.body, c.own, c.key, got)
		}
	}
}
