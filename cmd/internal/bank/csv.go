package bank

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

const (
	promptColumn = iota
	answerColumn
	typeColumn
	idColumn
	nameColumn
	categoryColumn
	optionsColumn
	toleranceColumn
	feedbackColumn
	explanationColumn
	hintColumn
	difficultyColumn
)

var columns = []sheet.Column{
	promptColumn: {Name: "question text", Aliases: []string{"question", "prompt", "text", "stem"}, Required: true},
	answerColumn: {
		Name:     "answer",
		Aliases:  []string{"correct answer", "correct answers", "correct option", "correct", "right answer", "key", "answers"},
		Required: true,
	},
	typeColumn:        {Name: "type", Aliases: []string{"question type"}},
	idColumn:          {Name: "id", Aliases: []string{"question id", "id number"}},
	nameColumn:        {Name: "name", Aliases: []string{"question name", "title"}},
	categoryColumn:    {Name: "category", Aliases: []string{"indicator", "indicators", "skill", "topic"}},
	optionsColumn:     {Name: "options", Aliases: []string{"choices"}},
	toleranceColumn:   {Name: "tolerance"},
	feedbackColumn:    {Name: "feedback"},
	explanationColumn: {Name: "explanation", Aliases: []string{"general feedback"}},
	hintColumn:        {Name: "hint", Aliases: []string{"hints"}},
	difficultyColumn:  {Name: "difficulty"},
}

var (
	optionHeading = regexp.MustCompile(`^((option|choice|answer)([a-z]|\d+)|[a-j])$`)
	wrongHeading  = regexp.MustCompile(`^(wrong|incorrect|distractor)(answer|option)?([a-z]|\d*)$`)
)

// layout says which columns of a sheet hold options.
type layout struct {
	options  []int // The places of columns such as "a" or "option 1", in the order of their names.
	wrongs   []int // The places of columns such as "wrong 1".
	lettered bool  // The options' columns are named by letters and not by numbers.
}

func readCSV(text string, add func(*item) error) error {
	rows, err := sheet.Open(strings.NewReader(text), "", columns...)
	if err != nil {
		return err
	}
	l, header := layoutOf(rows)
	if err := add(header); err != nil {
		return err
	}
	for {
		it, err := l.nextItem(rows)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := add(it); err != nil {
			return err
		}
	}
}

// nextItem turns a row that cannot be read into an item that is left out.
func (l layout) nextItem(rows *sheet.Reader) (*item, error) {
	row, err := rows.Read()
	if bad, ok := errors.AsType[*sheet.RowError](err); ok {
		return &item{line: bad.Line, refusal: bad.Reason}, nil
	}
	if err != nil {
		return nil, err
	}
	return l.item(row), nil
}

// layoutOf also returns an item with a note for each column that is not read.
func layoutOf(rows *sheet.Reader) (l layout, header *item) {
	header = &item{line: rows.HeaderLine, notesOnly: true}
	for _, place := range rows.Others() {
		name := sheet.Fold(rows.Header[place])
		switch {
		case optionHeading.MatchString(name):
			l.options = append(l.options, place)
			l.lettered = name[len(name)-1] >= 'a'
		case wrongHeading.MatchString(name):
			l.wrongs = append(l.wrongs, place)
		default:
			header.note("the column %s is not read", fault.Quote(rows.Header[place]))
		}
	}
	// Columns may have been moved about. Shorter names go first, so that "option 10" follows "option 9".
	slices.SortStableFunc(l.options, func(a, b int) int {
		first := sheet.Fold(rows.Header[a])
		second := sheet.Fold(rows.Header[b])
		return cmp.Or(len(first)-len(second), strings.Compare(first, second))
	})
	return l, header
}

// kindsByName holds the words that a "type" column may have, after [sheet.Fold].
var kindsByName = map[string]course.QuestionType{
	"choice": course.Choice, "multiplechoice": course.Choice, "multichoice": course.Choice, "mc": course.Choice, "mcq": course.Choice,
	"single": course.Choice, "singlechoice": course.Choice,
	"multi": course.Multi, "multiselect": course.Multi, "multipleresponse": course.Multi, "checkbox": course.Multi,
	"boolean": course.Boolean, "truefalse": course.Boolean, "tf": course.Boolean,
	"number": course.Number, "numeric": course.Number, "numerical": course.Number,
	"text": course.ShortText, "short": course.ShortText, "shortanswer": course.ShortText,
	"match": course.Match, "matching": course.Match,
	"open": course.Open, "essay": course.Open,
}

func (l layout) item(row sheet.Row) *item {
	cell := func(column int) passage { return passage{text: row.Get(column)} }
	it := &item{
		line:            row.Line,
		id:              row.Get(idColumn),
		name:            row.Get(nameColumn),
		category:        row.Get(categoryColumn),
		prompt:          cell(promptColumn),
		whenWrong:       cell(feedbackColumn),
		generalFeedback: cell(explanationColumn),
	}
	for _, hint := range splitList(row.Get(hintColumn)) {
		it.hints = append(it.hints, passage{text: hint})
	}
	it.readDifficulty(row.Get(difficultyColumn))
	key := row.Get(answerColumn)
	l.readOptions(it, row)
	stated := row.Get(typeColumn)
	it.kind = kindsByName[sheet.Fold(stated)]
	switch {
	case it.kind == "" && stated != "":
		it.refuse("the type must be choice, multi, boolean, number, text, match or open, not %s", fault.Quote(stated))
	case key == "" && it.kind != course.Open:
		it.refuse("has no answer")
	case it.kind == "":
		it.kind = guessKind(key, len(it.responses))
	}
	if !it.isRefused() {
		l.readKey(it, key, row.Get(toleranceColumn))
	}
	return it
}

// readOptions takes the first that the row has of: a column for each option, one column that lists them, or columns of wrong answers.
func (l layout) readOptions(it *item, row sheet.Row) {
	add := func(label, text string) {
		if text != "" {
			it.responses = append(it.responses, response{label: label, text: passage{text: text}})
		}
	}
	for i, place := range l.options {
		add(letter(i), row.Cells[place])
	}
	if len(it.responses) == 0 {
		for i, text := range splitList(row.Get(optionsColumn)) {
			add(letter(min(i, entriesMax)), text)
		}
	}
	if len(it.responses) == 0 && slices.ContainsFunc(l.wrongs, func(place int) bool { return row.Cells[place] != "" }) {
		add("", row.Get(answerColumn))
		for _, place := range l.wrongs {
			add("", row.Cells[place])
		}
	}
}

// readDifficulty goes through the decoder of course files, so that it takes the same values as they do.
func (it *item) readDifficulty(text string) {
	if text == "" {
		return
	}
	var parsed struct {
		Level *course.Difficulty `json:"level"`
	}
	var value any = text
	if number, err := parseNumber(text); err == nil {
		value, _ = number.Float64()
	}
	if err := document.Unmarshal(encode.JSON(map[string]any{"level": value}), &parsed); err != nil {
		it.note("the difficulty %s is dropped; write a number, easy, medium or hard", fault.Quote(text))
		return
	}
	it.difficulty = parsed.Level
}

func splitList(cell string) []string { return sheet.SplitList(cell, "|\n") }
