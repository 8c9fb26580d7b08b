package bank

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// item is a question or a description as its file has it.
type item struct {
	task
	sheet    string // Only a workbook has sheets.
	line     int
	id       string
	name     string
	category string // A path, as in Maths/Sums.

	hints      []passage
	difficulty *course.Difficulty
	// calculation is set if the item's numbers vary.
	calculation *calculation
	// isDescription is set if the item asks nothing, and its prompt belongs to the questions that follow.
	isDescription bool
	// numberedLast is set if the item is of a plug-in's type or had to be repaired. Its namesakes then get their ids first.
	numberedLast bool

	notes     []string
	notesOnly bool   // The item is no question, and only carries notes about the file.
	refusal   string // Why the item is left out, if it is.
	isDamaged bool   // It is left out for a fault in its texts, such as a lost picture, which its author may yet mend.
}

// task is what an item, or one part of it, asks.
type task struct {
	kind   course.QuestionType
	prompt passage
	// seed is hashed for ids in place of the prompt, if a reader has changed that from what the file says.
	seed string

	responses []response // The options, the foreseen answers, or the things to put in order.
	pairs     []pair
	truth     bool
	reference passage
	parts     []*task  // The prompt has a [richtext.Gap] for each that has no prompt of its own.
	share     *float64 // What a part is worth, unless that is 1.
	units     []unit   // The first is that of the responses.
	program   program

	whenRight       passage
	whenWrong       passage
	generalFeedback passage

	keepOrder     bool
	caseSensitive bool
	wildcards     bool
}

// response is an option or a foreseen answer.
type response struct {
	label     string // An option's letter, if the file gives one.
	text      passage
	weight    float64 // It is 1 for full marks.
	tolerance string
	feedback  passage

	formula           string // In a template, what the text is one value of.
	relativeTolerance string
}

type pair struct{ left, right passage }

// unit is one in which a number may be given. An answer in it is the key times the multiplier.
type unit struct {
	Name       string `xml:"unit_name"`
	Multiplier string `xml:"multiplier"`
}

func (t *task) idSeed() string { return cmp.Or(t.seed, t.prompt.Text) }

// note tells the author of something that changes on the way into a course.
func (it *item) note(format string, args ...any) {
	const notesPerItemMax = 20
	text := fmt.Sprintf(format, args...)
	if len(it.notes) < notesPerItemMax && !slices.Contains(it.notes, text) {
		it.notes = append(it.notes, text)
	}
}

// refuse leaves the item out. The first reason stands, since later ones follow from it.
func (it *item) refuse(format string, args ...any) {
	it.refusal = cmp.Or(it.refusal, fmt.Sprintf(format, args...))
}

// refuseAsDamaged leaves the item out, but keeps its id from other questions.
func (it *item) refuseAsDamaged(format string, args ...any) {
	it.isDamaged = it.isDamaged || !it.isRefused()
	it.refuse(format, args...)
}

func (it *item) position() sheet.Position { return sheet.Position{Sheet: it.sheet, Line: it.line} }

func (it *item) isRefused() bool { return it.refusal != "" }

// notePrefix starts a note with something by which the author knows the question.
func (it *item) notePrefix() string {
	if name := strings.TrimSpace(cmp.Or(it.name, it.id, it.idSeed())); name != "" {
		return fault.Quote(name) + ": "
	}
	return ""
}
