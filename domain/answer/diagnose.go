package answer

import (
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/wording"
)

// quotedRunesMax keeps a learner's answer short enough to stand inside a sentence.
const quotedRunesMax = 80

// saying is something to tell a learner, before it is put into their language. The zero value says nothing.
type saying struct {
	phrase wording.Phrase
	args   []any
	// label names the part that it is about, if the question has several.
	label string
	// more is said after it.
	more []saying
}

func say(phrase wording.Phrase, args ...any) saying { return saying{phrase: phrase, args: args} }

// Diagnose says what sort of mistake a wrong answer shows, or returns "" if no rule can tell.
// It never states the key. It does narrow the key down, so whoever shows it has given help.
func Diagnose(item course.Item, sent []byte, voice wording.Voice) string {
	return speakOf(item, sent, voice, kinds[item.Type].diagnose)
}

// Suggest gives a learner something to do about an answer, when nothing better is known of it.
func Suggest(item course.Item, sent []byte, voice wording.Voice) string {
	if words := speakOf(item, sent, voice, kinds[item.Type].suggest); words != "" {
		return words
	}
	return voice.Say(TraitsOf(item.Type).Approach)
}

// speakOf puts into words what a kind says of a wrong answer. It holds back words that happen to
// hold the key, as "check the sign" would if the key were "sign".
func speakOf(item course.Item, sent []byte, voice wording.Voice, rule func(wrongAnswer) saying) string {
	result, err := Mark(item, sent, voice.Locale, voice.Fallback)
	if err != nil || result.Skipped || result.Score == 1 {
		return ""
	}
	said := rule(wrongAnswer{item, gjson.ParseBytes(sent), []course.Locale{voice.Locale, voice.Fallback}})
	var words string
	for _, each := range append([]saying{said}, said.more...) {
		if each.phrase == "" {
			continue
		}
		longer := strings.TrimSpace(words + " " + withLabel(each.label, voice.Say(each.phrase, each.args...)))
		if !kinds[item.Type].leaks(item, remarkOf(longer)) {
			words = longer
		}
	}
	return words
}

// wrongAnswer is an answer that is not blank, can be read, and falls short of full marks.
type wrongAnswer struct {
	item  course.Item
	given gjson.Result
	// locales starts with the learner's own.
	locales []course.Locale
}

// symptom pairs a phrase with whether an answer shows the mistake that it speaks of.
type symptom struct {
	shown  bool
	phrase wording.Phrase
}

// firstShown picks among mistakes that are listed from the most telling to the least.
func firstShown(symptoms ...symptom) saying {
	for _, s := range symptoms {
		if s.shown {
			return say(s.phrase)
		}
	}
	return saying{}
}

// isQuotable reports whether an author's text can stand inside a sentence.
func isQuotable(text string) bool {
	return utf8.RuneCountInString(text) <= 2*quotedRunesMax && !strings.Contains(text, "\n") && !hasPicture(text)
}

// hasPicture reports whether a text shows a picture, whose file's name says nothing about it.
func hasPicture(text string) bool { return strings.Contains(text, "![") }

// quoted returns what a learner typed, to be shown as they typed it.
func (w wrongAnswer) quoted() string {
	return wording.Literal(wording.Shorten(document.Scalar(w.given), quotedRunesMax))
}
