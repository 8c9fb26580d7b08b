// Package answer knows the kinds of question: how each is written, shown, marked and kept secret.
// Each kind is one file, and one entry in the table below.
//
// The same answer typed another way is the same answer, and no folding may change what it means.
package answer

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// kinds holds every kind of question. The linter names a type that is missing here, and the
// compiler names what its kind lacks.
var kinds = map[course.QuestionType]kind{
	course.Choice:     choiceKind{},
	course.Multi:      multiKind{},
	course.Boolean:    booleanKind{},
	course.Number:     numberKind{},
	course.ShortText:  textKind{},
	course.Match:      matchKind{},
	course.Expression: expressionKind{},
	course.Order:      orderKind{},
	course.Parts:      partsKind{},
	course.Code:       codeKind{},
	course.Open:       openKind{},
}

// kind is all that differs between one type of question and another.
type kind interface {
	traits() Traits

	// readKey turns the answer that the author wrote into the item's key. Path is the item's.
	readKey(d *document.Decoder, path string, item course.Item, written gjson.Result)
	// writeKey does the reverse, and returns a value for JSON.
	writeKey(item course.Item) any
	// check reports what is wrong with the fields that this kind uses. Some may have failed to decode.
	check(r *validate.Report, path string, item course.Item)

	// show returns what the learner needs besides the prompt. It must not betray the key.
	show(item course.Item, seed string) Shown
	// mark reads an answer that is not blank, scores it and says what the author foresaw of it.
	// An error means that the answer cannot be read, which is not the same as wrong.
	// The first of the locales is the learner's own.
	mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error)
	// diagnose says what sort of mistake an answer shows, if a rule can tell. Where there are only two
	// answers to give it says nothing, since anything would give the other away.
	diagnose(wrong wrongAnswer) saying
	// suggest says how to check an answer that no rule can explain, if it can do better than Traits.Approach.
	suggest(wrong wrongAnswer) saying
	// guessChance returns how often a blind guess is right.
	guessChance(item course.Item) float64
	// leaks reports whether a text gives the key away.
	leaks(item course.Item, said remark) bool
}

// Traits is what holds for every question of a kind. Planning goes by these, since it chooses
// among questions without decoding them.
type Traits struct {
	// Keys are the keys of a course file that this kind takes, besides those that every question has.
	Keys []string
	// NeedsGrader is set if no rule can mark an answer, so that it waits for the LLM or a mentor.
	NeedsGrader bool
	// NeedsRun is set if an answer is a program, so that it waits for the sandbox.
	NeedsRun bool
	// Ticked is set if the learner answers with a tap, which can miss with no wrong idea behind it.
	Ticked bool
	// Luck is by how many places in the order of difficulty the kind falls back for being easy to guess.
	Luck float64
	// Approach says how to go about such a question, and holds whatever the answer was.
	Approach wording.Phrase
}

// TraitsOf returns the traits of a type of question.
func TraitsOf(questionType course.QuestionType) Traits { return kinds[questionType].traits() }

// Shown is what a learner is given to answer with. Each kind sets only its own fields.
type Shown struct {
	Options     []ShownOption
	Left, Right []string
	Labels      map[string]course.Text // for those on the left or the right that have translations
	Unit        string
	Form        course.Form
	Items       []course.Text
	Parts       []ShownPart
	Starter     course.Text
	Suite       ShownSuite
}

// ShownPart is a part of a question without its key.
type ShownPart struct {
	ID     string
	Type   course.QuestionType
	Prompt course.Text
	Shown
}

// ShownOption is an option without anything that says whether it is right.
type ShownOption struct {
	ID   string
	Text course.Text
}

// Show returns an item without its key. The seed sets the order of whatever is shuffled.
func Show(item course.Item, seed string) Shown { return kinds[item.Type].show(item, seed) }

// GuessChance returns how often a blind guess is right.
func GuessChance(item course.Item) float64 { return kinds[item.Type].guessChance(item) }

// WrittenKey returns the key in the shape in which an author writes it.
func WrittenKey(item course.Item) any { return kinds[item.Type].writeKey(item) }
