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

// item is a question as its file has it.
type item struct {
	sheet    string // Only a workbook has sheets.
	line     int
	id       string
	name     string
	category string // A path, as in Maths/Sums.
	kind     course.QuestionType
	prompt   passage

	responses []response // The options or foreseen answers of a choice, multi, number or text question.
	pairs     []pair
	truth     bool
	reference passage

	whenRight       passage
	whenWrong       passage
	generalFeedback passage
	hints           []passage
	difficulty      *course.Difficulty

	keepOrder     bool
	caseSensitive bool
	wildcards     bool

	notes     []string
	notesOnly bool   // The item is no question, and only carries notes about the file.
	refusal   string // Why the item is left out, if it is.
}

// response is an option or a foreseen answer.
type response struct {
	label     string // An option's letter, if the file gives one.
	text      passage
	weight    float64 // It is 1 for full marks.
	tolerance string
	feedback  passage
}

type pair struct{ left, right passage }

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

func (it *item) position() sheet.Position { return sheet.Position{Sheet: it.sheet, Line: it.line} }

func (it *item) isRefused() bool { return it.refusal != "" }

// notePrefix starts a note with something by which the author knows the question.
func (it *item) notePrefix() string {
	if name := strings.TrimSpace(cmp.Or(it.name, it.id, it.prompt.text)); name != "" {
		return fault.Quote(name) + ": "
	}
	return ""
}
