package coursefile_test

import (
	"strings"
	"testing"

	"stepwell/domain/answer"
)

const matchOfPets = `type: match, prompt: Match them., answer: {cat: meows, dog: barks}, translations: `

func TestABadTranslationOfASideIsNamed(t *testing.T) {
	for translations, want := range map[string]string{
		`{meow: {ru: мяукает}}`:                    `translations.meow: is on neither side of this question; did you mean "meows"?`,
		`{meows: мяукает}`:                         "translations.meows: must name its languages",
		`{meows: {ru: ""}}`:                        "translations.meows: must not be empty",
		`{meows: {ru: шумит}, barks: {ru: шумит}}`: `two texts on one side would both read "шумит"`,
	} {
		if got := problems(t, withFourth(matchOfPets+translations)); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s gave %q, want %s", translations, got, want)
		}
	}
}

func TestAPairLeaksInTranslation(t *testing.T) {
	source := load(t, withFourth(matchOfPets+`{cat: {ru: кошка}, meows: {ru: мяукает}}`))
	if !answer.Leaks("Кошка мяукает.", &source.Questions[3]) {
		t.Error("the pair was not found")
	}
}
