package answer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/wording"
)

const noDiagnosis wording.Phrase = ""

func checkDiagnosis(t *testing.T, q *course.Question, given any, want wording.Phrase, args ...any) {
	t.Helper()
	voice := wording.Voice{Locale: "en"}
	var words string
	if want != noDiagnosis {
		words = voice.Say(want, args...)
	}
	if got := answer.Diagnose(q.Item(), encode.JSON(given), voice); got != words {
		t.Errorf("%v for the key %v: got %q, want %s", given, answer.WrittenKey(q.Item()), got, want)
	}
}

func withOptions(kind course.QuestionType, key []string, texts ...string) *course.Question {
	q := question(kind, course.Key{Options: key})
	for i, text := range texts {
		q.Options = append(q.Options, course.Option{ID: fmt.Sprint("o", i), Text: course.Plain(text)})
	}
	return q
}

func TestNumbersAreDiagnosed(t *testing.T) {
	for _, c := range []struct {
		key   course.Decimal
		typed string
		want  wording.Phrase
	}{
		{"-12", "12", wording.WrongSign},
		{"2/3", "-0.667", wording.WrongSign},
		{"0.35", "35", wording.PercentForShare},
		{"35", "0.35", wording.ShareForPercent},
		{"3/4", "4/3", wording.UpsideDown},
		{"1250", "1.25", wording.PowerOfTenOff},
		{"2.5", "150", wording.UnitOff},
		{"0.35", "0.65", wording.OtherPart},
		{"17", "18", wording.OffByOne},
		{"0.125", "0.13", wording.RoundedTooFar},
		{"1.5", "4/2", noDiagnosis},
		{"1.5", "4/5", noDiagnosis},
		{"8.64", "8.71", wording.RoundedTooEarly},
		{"1250", "1520", wording.DigitsSwapped},
		{"18", "36", wording.FactorMissed},
		{"13", "169", wording.PowerMissed},
		{"752", "742", wording.OneDigitOff},
		{"1997", "2003", wording.NearMiss},
		{"2", "4", noDiagnosis},
		{"0", "7", noDiagnosis},
		{"7", "0", noDiagnosis},
		{"7", "1e999", noDiagnosis},
		{"7", "7", noDiagnosis},
	} {
		q := question(course.Number, course.Key{Number: c.key})
		q.Prompt = course.Plain("Of 100%, how much?")
		checkDiagnosis(t, q, c.typed, c.want)
	}
}

func TestTextsAreDiagnosed(t *testing.T) {
	for _, c := range []struct {
		key, typed string
		want       wording.Phrase
	}{
		{"Paris", "paris", wording.WrongCase},
		{"mẫu số", "mau so", wording.WrongAccent},
		{"</ul>", "<ul>", wording.WrongMarks},
		{"la casa blanca", "la blanca casa", wording.WrongWordOrder},
		{"margin", "marign", wording.LettersSwapped},
		{"знаменатель", "знаминатель", wording.OneLetterOff},
		{"accommodate", "acomodate", wording.SpellingOff},
		{"hablamos", "hablan", wording.WrongEnding},
		{"emisor", "el emisor", wording.TooMuchWritten},
		{"New Zealand", "Zealand", wording.SomethingLeftOut},
		{"I have been there", "I had been there", wording.SpellingOff},
		{"she is at home", "she were at home", wording.OneWordOff},
		{"привет", "ghbdtn", wording.WrongAlphabet},
		{"0.5", "1/2", wording.WrongForm},
		{"-8", "8", wording.WrongSign},
		{"cat", "car", noDiagnosis},
		{"emisor", "canal", noDiagnosis},
		// The diagnosis would hold the key.
		{"character", "charakter", noDiagnosis},
	} {
		q := textQuestion(c.key)
		q.CaseSensitive = true
		checkDiagnosis(t, q, c.typed, c.want)
	}
}

func TestPicksAreDiagnosed(t *testing.T) {
	sizes := withOptions(course.Choice, []string{"o0"}, "0,02 TB", "2 TB", "37 TB")
	checkDiagnosis(t, sizes, "o1", wording.PowerOfTenOff)
	checkDiagnosis(t, sizes, "o2", noDiagnosis)
	formulas := withOptions(course.Choice, []string{"o0"}, `$-\frac{2}{63}$`, `$\frac{2}{63}$`, "0")
	checkDiagnosis(t, formulas, "o1", wording.WrongSign)
	tags := withOptions(course.Choice, []string{"o0"}, "<p>Hi</p>", `<p>Hi<\p>`, "Hi")
	checkDiagnosis(t, tags, "o1", wording.DetailOff)

	islands := withOptions(course.Multi, []string{"o0", "o1"}, "Cuba", "Malta", "Peru", "Chad")
	for ticks, want := range map[string]wording.Phrase{
		"o0":          wording.TooFewTicked,
		"o0 o1 o2":    wording.TooManyTicked,
		"o0 o1 o2 o3": wording.EveryBoxTicked,
		"o2":          wording.NoTickRight,
		"o0 o2":       wording.SomeTicksRight,
	} {
		checkDiagnosis(t, islands, strings.Fields(ticks), want)
	}

	type pairs = map[string]string
	match := question(course.Match, course.Key{Pairs: pairs{"k": "K1", "l": "L1", "m": "M1", "n": "N1"}})
	checkDiagnosis(t, match, pairs{"k": "K1"}, wording.PairsLeftOut)
	checkDiagnosis(t, match, pairs{"k": "L1"}, wording.NoPairRight)
	checkDiagnosis(t, match, pairs{"k": "L1", "l": "K1", "m": "M1", "n": "N1"}, wording.PairsSwapped)
	checkDiagnosis(t, match, pairs{"k": "L1", "l": "M1", "m": "K1", "n": "N1"}, wording.SomePairsWrong, 3, 4)
}

func TestTwoOptionsAreNotDiagnosed(t *testing.T) {
	checkDiagnosis(t, question(course.Boolean, course.Key{Truth: true}), false, noDiagnosis)
	checkDiagnosis(t, withOptions(course.Choice, []string{"o0"}, "5", "-5"), "o1", noDiagnosis)
	checkDiagnosis(t, withOptions(course.Choice, []string{"o0"}, "5", "-5", "-5"), "o1", noDiagnosis)
	checkDiagnosis(t, withOptions(course.Multi, []string{"o0", "o1"}, "x", "y"), []string{"o0"}, noDiagnosis)
	match := question(course.Match, course.Key{Pairs: map[string]string{"k": "K1", "l": "L1"}})
	checkDiagnosis(t, match, map[string]string{"k": "L1", "l": "K1"}, noDiagnosis)
}

func TestAMisspeltTrapIsStillTheTrap(t *testing.T) {
	q := textQuestion("Bogotá")
	q.Alternatives = []course.Alternative{{Answer: "Medellín", Misconception: "largest"}, {Answer: "Santa Fe", Score: 0.5}}
	for typed, trapped := range map[string]bool{"medellin": true, "Medelín": true, "Bogota": false, "Santa Fé": false} {
		result, err := answer.Mark(q.Item(), encode.JSON(typed), "en")
		if err != nil || result.Score != 0 || (len(result.Foreseen) > 0) != trapped {
			t.Errorf("%s: %+v, %v", typed, result, err)
		}
	}
}

// drawMistake returns a question, a likely wrong answer, and the texts that would give its key away.
// Keys are drawn from the words of the diagnoses themselves, which is where a leak could come from.
func drawMistake(t *rapid.T, voice wording.Voice) (q *course.Question, given any, secrets []string) {
	var vocabulary []string
	for _, phrase := range []wording.Phrase{wording.OneLetterOff, wording.WrongSign, wording.TooFewTicked, wording.DetailOff} {
		vocabulary = append(vocabulary, wordsIn(voice.Say(phrase))...)
	}
	texts := rapid.SliceOfNDistinct(rapid.SampledFrom(vocabulary), 4, 4, rapid.ID).Draw(t, "texts")
	ids := []string{"o0", "o1", "o2", "o3"}
	n := rapid.IntRange(-20, 200).Draw(t, "n")
	switch rapid.SampledFrom(course.QuestionTypes).Draw(t, "type") {
	case course.Number:
		given = rapid.SampledFrom([]int{-n, 10 * n, 2 * n, n + 1, n * n, 60 * n}).Draw(t, "number")
		return question(course.Number, course.Key{Number: course.Decimal(fmt.Sprint(n))}), given, []string{fmt.Sprint(max(n, -n))}
	case course.ShortText:
		given = rapid.SampledFrom([]string{texts[0] + "x", texts[1] + " " + texts[0], "<" + texts[0] + ">"}).Draw(t, "text")
		return textQuestion(texts[0]), given, texts[:1]
	case course.Choice:
		q = withOptions(course.Choice, ids[:1], fmt.Sprint(n), fmt.Sprint(-n), fmt.Sprint(10*n), texts[0])
		return q, rapid.SampledFrom(ids).Draw(t, "option"), []string{fmt.Sprint(max(n, -n))}
	case course.Multi:
		given = rapid.SliceOfDistinct(rapid.SampledFrom(ids), rapid.ID).Draw(t, "ticks")
		return withOptions(course.Multi, ids[:2], texts...), given, texts[:2]
	case course.Match:
		lefts := []string{"k1", "k2", "k3", "k4"}
		key, pairs := map[string]string{}, map[string]string{}
		for i, text := range rapid.Permutation(texts).Draw(t, "partners") {
			key[lefts[i]] = texts[i]
			pairs[lefts[i]] = text
		}
		return question(course.Match, course.Key{Pairs: key}), pairs, lefts
	case course.Order:
		// A diagnosis may happen to use one item's word, which says nothing of the order.
		return ordering(texts...), rapid.Permutation(texts).Draw(t, "order"), nil
	case course.Parts:
		q = inParts(textQuestion(texts[0]), question(course.Number, course.Key{Number: course.Decimal(fmt.Sprint(n))}))
		return q, map[string]any{"p1": texts[0] + "x", "p2": -n}, []string{texts[0], fmt.Sprint(n)}
	case course.Expression:
		// Its own tests have a property of this sort.
	case course.Boolean, course.Code, course.Open:
		// None is diagnosed from the answer alone, so one stands for all.
	}
	return question(course.Boolean, course.Key{Truth: true}), false, []string{"true"}
}

func wordsIn(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" .,:?", r) })
}

func TestNoDiagnosisStatesTheKey(t *testing.T) {
	for _, locale := range []course.Locale{"en", "vi", "ru"} {
		voice := wording.Voice{Locale: locale}
		diagnosed := 0
		rapid.Check(t, func(t *rapid.T) {
			q, given, secrets := drawMistake(t, voice)
			diagnosis := answer.Diagnose(q.Item(), encode.JSON(given), voice)
			if diagnosis != "" {
				diagnosed++
			}
			isSecret := func(word string) bool { return slices.Contains(secrets, word) }
			if answer.Leaks(diagnosis, q) || slices.ContainsFunc(wordsIn(diagnosis), isSecret) {
				t.Fatalf("%q states one of %q", diagnosis, secrets)
			}
		})
		if diagnosed == 0 {
			t.Errorf("nothing was diagnosed in %s", locale)
		}
	}
}

func FuzzDiagnose(f *testing.F) {
	f.Add("1/3", "3e2")
	f.Add("mẫu số", "so mau")
	f.Fuzz(func(t *testing.T, key, typed string) {
		for _, q := range []*course.Question{textQuestion(key), withOptions(course.Choice, []string{"o0"}, key, typed, "x")} {
			for _, given := range []string{typed, "o1"} {
				diagnosis := answer.Diagnose(q.Item(), encode.JSON(given), wording.Voice{})
				if diagnosis != "" && answer.Leaks(diagnosis, q) {
					t.Fatalf("%q states %q", diagnosis, key)
				}
			}
		}
	})
}
