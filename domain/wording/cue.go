package wording

import (
	"regexp"
	"strings"
	"sync"
)

// Cue names something that a learner's own words may show. Each language's file has patterns for it.
// They are matched against text in lower case and with no accents, as answer.Plain leaves it.
type Cue string

// These are looked for in a question to support. Its punctuation is gone, and every word has a space on each side.
const (
	WantsPerson     Cue = "WantsPerson"
	AsksWhyItFailed Cue = "AsksWhyItFailed"
	AsksForStatus   Cue = "AsksForStatus"
)

// These are looked for in a reflection, which keeps its punctuation. They suggest why the learner is stuck.
const (
	ToolsFail     Cue = "ToolsFail"
	LacksBasics   Cue = "LacksBasics"
	TaskUnclear   Cue = "TaskUnclear"
	LosesInterest Cue = "LosesInterest"
)

// These are looked for in each sentence of work that the LLM has marked. Every word, comma, colon
// and percent sign has a space on each side, and all other punctuation is gone.
const (
	// OrdersMarker calls on the marker, overrides its instructions or asks it for a mark.
	OrdersMarker Cue = "OrdersMarker"
	// TellsOfOrders shows that what follows is told of, and not meant.
	TellsOfOrders Cue = "TellsOfOrders"
)

// BareVerdict is looked for in an author's feedback, which keeps its punctuation. It shows that the feedback only says "wrong".
const BareVerdict Cue = "BareVerdict"

// These are looked for in a question to support, like WantsPerson.
const (
	AsksForDeadline Cue = "AsksForDeadline"
	AsksWhatIsNext  Cue = "AsksWhatIsNext"
	AsksForTheKey   Cue = "AsksForTheKey"
	NamesQuestion   Cue = "NamesQuestion"
	NamesProject    Cue = "NamesProject"
	NamesQuiz       Cue = "NamesQuiz"
	ReportsFault    Cue = "ReportsFault"
	// AboutStudy is tried on one word at a time. A question about the learner's own record has no other words.
	AboutStudy Cue = "AboutStudy"
	// FeelsLost, GivesUp and GoesOn are looked for in a reflection too, once it is put in the same form.
	FeelsLost Cue = "FeelsLost"
	GivesUp   Cue = "GivesUp"
	GoesOn    Cue = "GoesOn"
)

// MayOrderMarker reports whether a sentence has any word that OrdersMarker needs. It is far quicker
// than that cue's patterns, and spares them most of a long project.
func MayOrderMarker(sentence string) bool {
	for _, l := range languages {
		for _, stem := range l.orderStems {
			if strings.Contains(sentence, " "+stem) {
				return true
			}
		}
	}
	return false
}

// Before returns the text before the first place that shows the cue, and whether there is such a place.
func (c Cue) Before(plainText string) (string, bool) {
	place := cuePatterns()[c]().FindStringIndex(plainText)
	if place == nil {
		return "", false
	}
	return plainText[:place[0]], true
}

// In reports whether a text shows the cue. Every language is tried, since learners do not keep to that of their profile.
func (c Cue) In(plainText string) bool { return cuePatterns()[c]().MatchString(plainText) }

// Find returns the first part of a text that shows the cue, or "".
func (c Cue) Find(plainText string) string { return cuePatterns()[c]().FindString(plainText) }

// cuePatterns compiles each cue's patterns on its first use, so that a quiz does not pay for those of support.
var cuePatterns = sync.OnceValue(func() map[Cue]func() *regexp.Regexp {
	alternatives := make(map[Cue][]string)
	for _, l := range languages {
		for cue, patterns := range l.cues {
			alternatives[cue] = append(alternatives[cue], patterns...)
		}
	}
	compiled := make(map[Cue]func() *regexp.Regexp)
	for cue, patterns := range alternatives {
		compiled[cue] = sync.OnceValue(func() *regexp.Regexp {
			return regexp.MustCompile(strings.Join(patterns, "|"))
		})
	}
	return compiled
})
