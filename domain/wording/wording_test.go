package wording

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"

	"stepwell/domain/course"
)

// constantsIn reads the names of a file's constants, so that no list of them has to be kept by hand.
func constantsIn[Name ~string](t *testing.T, path string) []Name {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var names []Name
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Names[0].IsExported() {
			names = append(names, Name(spec.Names[0].Name))
		}
	}
	if len(names) == 0 {
		t.Fatalf("%s has no constants", path)
	}
	return names
}

func TestEveryLanguageHasEveryPhrase(t *testing.T) {
	for _, phrase := range constantsIn[Phrase](t, "phrase.go") {
		for _, l := range languages {
			if l.phrases[phrase] == "" {
				t.Errorf("%s lacks the phrase %s", l.tag, phrase)
			}
		}
	}
}

func TestEveryLanguageHasEveryCue(t *testing.T) {
	for _, cue := range constantsIn[Cue](t, "cue.go") {
		for _, l := range languages {
			if len(l.cues[cue]) == 0 {
				t.Errorf("%s lacks the cue %s", l.tag, cue)
			}
			for _, pattern := range l.cues[cue] {
				if matchesAnything, err := regexp.MatchString(pattern, " "); err != nil || matchesAnything {
					t.Errorf("%s: the pattern %q of %s is broken or matches anything: %v", l.tag, pattern, cue, err)
				}
			}
		}
	}
}

func TestEveryLanguageCanBeFoundAndSearched(t *testing.T) {
	for _, l := range languages {
		if languageOf(l.tag) != l {
			t.Errorf("the tag %s has a region, or is taken twice", l.tag)
		}
		if l.Script == nil || len(l.stopWords) == 0 || len(l.Verdicts) == 0 || len(l.OptionLeads) == 0 {
			t.Errorf("%s needs a script, stop words, verdicts and option leads", l.tag)
		}
	}
}

// probe is an argument that notes the verb with which it is printed.
type probe struct{ verb string }

func (p *probe) Format(state fmt.State, verb rune) { p.verb = fmt.FormatString(state, verb) }

// verbsOf returns the verb that a format applies to each argument, in the order of the arguments.
func verbsOf(format string) []string {
	const argsMax = 6
	args := make([]any, argsMax)
	for i := range args {
		args[i] = new(probe)
	}
	// The index at the end stops fmt from printing the arguments that the format leaves over.
	_ = fmt.Sprintf(format+fmt.Sprintf("%%[%d]v", argsMax), args...)
	var verbs []string
	for _, arg := range args[:argsMax-1] {
		verbs = append(verbs, arg.(*probe).verb)
	}
	return verbs
}

func TestTranslationsTakeTheSameArguments(t *testing.T) {
	english := languageOf(defaultTag)
	check := func(l *Language, phrase Phrase, format string) {
		got, want := verbsOf(format), verbsOf(english.phrases[phrase])
		if !slices.Equal(got, want) {
			t.Errorf("%s: %s takes %q in %q, and in English %q", l.tag, phrase, got, format, want)
		}
	}
	for _, l := range languages {
		for phrase, format := range l.phrases {
			check(l, phrase, format)
			if l != english && format == english.phrases[phrase] {
				t.Errorf("%s: %s is still in English", l.tag, phrase)
			}
		}
		for _, p := range l.plurals {
			check(l, p.phrase, p.format)
			if !slices.Contains(verbsOf(p.format), "%d") {
				t.Errorf("%s: %s has a plural form but no count", l.tag, p.phrase)
			}
		}
	}
}

// withLanguage adds a language that has a single phrase, for the length of a test.
func withLanguage(t *testing.T, tag course.Locale, phrase Phrase, format string, plurals ...pluralForm) {
	t.Helper()
	l := &Language{tag: tag, phrases: make(map[Phrase]string), plurals: plurals}
	l.phrases[phrase] = format
	known := languages
	languages = append([]*Language{l}, known...)
	t.Cleanup(func() { languages = known })
}

func TestVoiceFallsBack(t *testing.T) {
	withLanguage(t, "eo", ReviewTitle, "Via progreso")
	for _, c := range []struct {
		locale, fallback course.Locale
		phrase           Phrase
		want             string
	}{
		{"ru-KZ", "en", ReviewTitle, "Ваш прогресс"},
		{"la", "vi", ReviewTitle, "Tiến độ của bạn"},
		{"la", "sa", ReviewTitle, "Your progress"},
		{"eo", "vi", ReviewTitle, "Via progreso"},
		{"eo", "vi", WhyChosen, "You chose this task."},
	} {
		voice := Voice{Locale: c.locale, Fallback: c.fallback}
		if got := voice.Say(c.phrase); got != c.want {
			t.Errorf("%v says %q, want %q", voice, got, c.want)
		}
	}
}

func TestTheFirstWholeNumberChoosesThePluralForm(t *testing.T) {
	withLanguage(t, "uk", TooFewWords, "%d слів із %d",
		pluralForm{TooFewWords, plural.One, "%d слово із %d"},
		pluralForm{TooFewWords, plural.Few, "%d слова із %d"},
	)
	for count, noun := range map[int]string{0: "слів", 1: "слово", 2: "слова", 5: "слів", 11: "слів", 21: "слово", 104: "слова"} {
		want := fmt.Sprintf("%d %s із 200", count, noun)
		if got := (Voice{Locale: "uk-UA"}).Say(TooFewWords, count, 200); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShortenCountsCharacters(t *testing.T) {
	for text, want := range map[string]string{"слово": "слово", "словарь": "слов…", "два слова": "два…", strings.Repeat("a", 6): "aaaa…"} {
		if got := Shorten(text, 5); got != want {
			t.Errorf("%q is shortened to %q, want %q", text, got, want)
		}
	}
}
