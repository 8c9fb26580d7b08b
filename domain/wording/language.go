package wording

import (
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"stepwell/domain/course"
)

// defaultTag names the language that is used where no other will do.
const defaultTag = "en"

// Language is all that the agent knows of one language.
type Language struct {
	// tag is the language's code with no region, such as pt.
	tag course.Locale
	// phrases are formats for package fmt. One that needs its arguments in another order writes %[2]s.
	phrases map[Phrase]string
	// plurals replace a phrase for some counts, as {SomeRight, plural.One, "%d answer of %d is right."} would.
	// The phrase's first whole number chooses the form, by the language's rules in the Unicode CLDR.
	plurals []pluralForm
	// cues are regular expressions, of which any one is enough. See [Cue] for what they are matched against.
	cues map[Cue][]string
	// orderStems are the beginnings of words, of which every pattern of OrdersMarker needs one.
	orderStems []string
	// stopWords are the words that carry no topic, in lower case and with no accents.
	stopWords map[string]bool

	// Script is the alphabet that the language is written in.
	Script *unicode.RangeTable
	// IsOwnLetter reports whether a lower-case letter sets the language apart from others of its script. It may be nil.
	IsOwnLetter func(rune) bool
	// Stem cuts the ending off a word, so that a search for "invoices" finds "invoice". It may be nil.
	Stem func(word string) string
	// Synonyms are groups of words that a search takes for one, in lower case and with no accents.
	Synonyms [][]string
	// SyllablesPerWord is set for a language that writes a space after every syllable.
	SyllablesPerWord int

	// Verdicts are the words with which people say whether a statement holds.
	Verdicts []string
	// OptionLeads are the words with which people point at an option by its id.
	OptionLeads []string
}

// pluralForm is the wording of a phrase for one class of counts.
type pluralForm struct {
	phrase Phrase
	form   plural.Form
	format string
}

// languages is filled by the languages' own files as the program starts, and never changes afterwards.
var languages []*Language

func register(l *Language) {
	if l.tag == defaultTag {
		languages = slices.Insert(languages, 0, l)
		return
	}
	languages = append(languages, l)
}

// Languages returns every language that the agent knows, with English first.
func Languages() []*Language { return languages }

// languageOf returns the language of a locale, or nil if the agent does not know it.
func languageOf(locale course.Locale) *Language {
	tag := locale.Language()
	for _, l := range languages {
		if l.tag == tag {
			return l
		}
	}
	return nil
}

// IsStopWord reports whether a word, given in lower case and with no accents, carries no topic.
func (l *Language) IsStopWord(word string) bool { return l.stopWords[word] }

// format returns the wording of a phrase that suits the count among its arguments.
func (l *Language) format(phrase Phrase, args []any) string {
	for _, p := range l.plurals {
		if p.phrase == phrase && p.form == l.formOf(countIn(args)) {
			return p.format
		}
	}
	return l.phrases[phrase]
}

func (l *Language) formOf(count int) plural.Form {
	// The zeros describe the digits after the decimal point, of which a count has none.
	return plural.Cardinal.MatchPlural(language.Make(string(l.tag)), count, 0, 0, 0, 0)
}

// countIn returns the first whole number among a phrase's arguments, without its sign.
func countIn(args []any) int {
	for _, arg := range args {
		if count, isWhole := arg.(int); isWhole {
			return max(count, -count)
		}
	}
	return 0
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// snowball turns one of the Snowball project's stemmers into a [Language.Stem].
func snowball(stem func(*snowballstem.Env) bool) func(string) string {
	return func(word string) string {
		env := snowballstem.NewEnv(word)
		stem(env)
		return env.Current()
	}
}

// Choose returns the tag of the first of these locales' languages that the agent knows, or else English.
func Choose(locales ...course.Locale) course.Locale {
	for _, locale := range locales {
		if known := languageOf(locale); known != nil {
			return known.tag
		}
	}
	return defaultTag
}
