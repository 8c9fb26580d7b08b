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
	// plurals hold the forms of a phrase that differ from the one in phrases. The phrase's first
	// whole number chooses among them, by the language's rules in the Unicode CLDR.
	plurals map[Phrase]forms
	// cues are regular expressions, of which any one is enough. See [Cue] for what they are matched against.
	cues map[Cue][]string
	// stopWords are the words that carry no topic, in lower case and with no accents.
	stopWords map[string]bool

	// Script is the alphabet that the language is written in.
	Script *unicode.RangeTable
	// IsOwnLetter reports whether a lower-case letter sets the language apart from others of its script. It may be nil.
	IsOwnLetter func(rune) bool
	// Stem cuts the ending off a word, so that a search for "invoices" finds "invoice". It may be nil.
	Stem func(word string) string
	// SyllablesPerWord is set for a language that writes a space after every syllable.
	SyllablesPerWord int

	// Verdicts are the words with which people say whether a statement holds.
	Verdicts []string
	// OptionLeads are the words with which people point at an option by its id.
	OptionLeads []string
}

// forms are the wordings of one phrase for different counts.
type forms map[plural.Form]string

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
	if forms := l.plurals[phrase]; forms != nil {
		form := plural.Cardinal.MatchPlural(language.Make(string(l.tag)), countIn(args), 0, 0, 0, 0)
		if format, differs := forms[form]; differs {
			return format
		}
	}
	return l.phrases[phrase]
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
