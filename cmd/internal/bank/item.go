package bank

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// remark is the kind of an item that is no question, and only carries notes.
const remark course.QuestionType = "remark"

// item is a question as its file has it.
type item struct {
	line     int
	id, name string
	category string // a path
	kind     course.QuestionType
	prompt   passage

	responses []response // of a choice, multi, number or text question
	pairs     []pair
	truth     bool
	reference passage

	whenRight, whenWrong, general passage
	hints                         []passage
	difficulty                    *course.Difficulty

	keepOrder, caseSensitive, wildcards bool

	notes []string
	fault string // why it is left out
}

// response is an option or a foreseen answer.
type response struct {
	label     string // an option's letter, if the file gives one
	text      passage
	weight    float64 // 1 for full marks
	tolerance string
	feedback  passage
}

type pair struct{ left, right passage }

func (it *item) note(format string, args ...any) {
	const notesMax = 20
	if text := fmt.Sprintf(format, args...); len(it.notes) < notesMax && !slices.Contains(it.notes, text) {
		it.notes = append(it.notes, text)
	}
}

// refuse leaves the item out. The first reason stands, since later ones follow from it.
func (it *item) refuse(format string, args ...any) {
	it.fault = cmp.Or(it.fault, fmt.Sprintf(format, args...))
}

// label starts a note with something by which the author knows the question.
func (it *item) label() string {
	if name := strings.TrimSpace(cmp.Or(it.name, it.id, it.prompt.text)); name != "" {
		return fault.Quote(name) + ": "
	}
	return ""
}
