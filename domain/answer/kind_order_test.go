package answer_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/wording"
)

func ordering(items ...string) *course.Question {
	q := question(course.Order, course.Key{})
	for _, item := range items {
		q.Key.Items = append(q.Key.Items, course.Plain(item))
	}
	return q
}

func TestOrdersAreMarkedAndDiagnosed(t *testing.T) {
	q := ordering("p", "q", "r", "s", "t")
	for _, c := range []struct {
		given, score string
		want         wording.Phrase
	}{
		{"p q r s t", "1", noDiagnosis},
		{"p r q s t", "0.8", wording.NeighboursSwapped},
		{"q r s p t", "0.4", wording.OneItemMisplaced},
		{"p s r q t", "0.4", wording.ItemsSwapped},
		{"p r q t s", "0.6", wording.StartsWell},
		{"t s r q p", "0", wording.StartsAmiss},
		{"p q r s", "refused", noDiagnosis},
		{"p q r s s", "refused", noDiagnosis},
		{"p q r s u", "refused", noDiagnosis},
		{"", "skipped", noDiagnosis},
	} {
		given := strings.Fields(c.given)
		if got := outcome(q, string(encode.JSON(given)), "en"); got != c.score {
			t.Errorf("%s: got %s, want %s", c.given, got, c.score)
		}
		checkDiagnosis(t, q, given, c.want)
	}
}

func TestAnOrderIsReadInAnyOfItsLanguages(t *testing.T) {
	q := ordering("?")
	for _, words := range [][2]string{{"one", "một"}, {"two", "hai"}} {
		q.Key.Items = append(q.Key.Items, course.Text{{Locale: "en", Words: words[0]}, {Locale: "vi", Words: words[1]}})
	}
	for sent, want := range map[string]string{`["?","một","hai"]`: "1", `["?","one","two"]`: "1", `["?","hai","một"]`: "0.33"} {
		if got := outcome(q, sent, "vi"); got != want {
			t.Errorf("%s: got %s, want %s", sent, got, want)
		}
	}
}

func TestAnOrderLeaksWhereItsItemsComeInTurn(t *testing.T) {
	q := ordering("egg", "larva", "pupa", "adult")
	for said, leaks := range map[string]bool{
		"The larva turns into a pupa, and then an adult.": true,
		"Does a pupa come before or after a larva?":       false,
		"Think of the adult, the egg and the pupa.":       false,
	} {
		if got := answer.Leaks(said, q); got != leaks {
			t.Errorf("%s: leaks = %v", said, got)
		}
	}
}

func TestOnlyTheKeysOrderEarnsFullMarksAndItIsNeverShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The few words make for repeated items.
		key := rapid.SliceOfN(rapid.SampledFrom([]string{"the", "cat", "saw", "dog"}), 2, 7).Draw(t, "key")
		q := ordering(key...)
		given := rapid.Permutation(key).Draw(t, "given")
		result, err := answer.Mark(q.Item(), encode.JSON(given), "en")
		if err != nil || (result.Score == 1) != slices.Equal(given, key) || result.Score < 0 {
			t.Fatalf("got %v, %v", result.Score, err)
		}
		shown := wording.Voice{}.ReadAll(answer.Show(q.Item(), rapid.String().Draw(t, "seed")).Items)
		result, err = answer.Mark(q.Item(), encode.JSON(shown), "en")
		if err != nil || result.Score == 1 && answer.GuessChance(q.Item()) < 0.5 {
			t.Fatalf("%q is shown: %v", shown, err)
		}
	})
}
