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

func hasHeader(text string) bool {
	_, err := sheet.Open(
		strings.NewReader(text),
		"",
		sheet.Column{Name: "question", Aliases: []string{"question text", "prompt"}, Required: true},
	)
	if errors.Is(err, sheet.ErrNoHeader) {
		_, err = sheet.Open(strings.NewReader(text), "", columns...)
	}
	return !errors.Is(err, sheet.ErrNoHeader) && !giftBlock.MatchString(text[:max(0, strings.IndexByte(text, '\n'))])
}

// layout says which columns of a sheet hold options.
type layout struct {
	options, wrongs []int
	lettered        bool
}

func readCSV(text string, add func(*item) error) error {
	rows, err := sheet.Open(strings.NewReader(text), "", columns...)
	if err != nil {
		return err
	}
	l, header := layOut(rows)
	for err = add(header); err == nil; {
		row, failure := rows.Read()
		switch spoilt, isSpoilt := errors.AsType[*sheet.RowError](failure); {
		case failure == nil:
			err = add(l.item(row))
		case isSpoilt:
			err = add(&item{line: spoilt.Line, fault: spoilt.Reason})
		case errors.Is(failure, io.EOF):
			return nil
		default:
			return failure
		}
	}
	return err
}

func layOut(rows *sheet.Reader) (l layout, header *item) {
	header = &item{line: rows.HeaderLine, kind: remark}
	for _, place := range rows.Others() {
		switch name := sheet.Fold(rows.Header[place]); {
		case optionHeading.MatchString(name):
			l.options, l.lettered = append(l.options, place), name[len(name)-1] >= 'a'
		case wrongHeading.MatchString(name):
			l.wrongs = append(l.wrongs, place)
		default:
			header.note("the column %s is not read", fault.Quote(rows.Header[place]))
		}
	}
	// Columns may have been moved about, and "option 10" follows "option 9".
	slices.SortStableFunc(l.options, func(a, b int) int {
		first, second := sheet.Fold(rows.Header[a]), sheet.Fold(rows.Header[b])
		return cmp.Or(len(first)-len(second), strings.Compare(first, second))
	})
	return l, header
}

var kinds = map[string]course.QuestionType{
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
		line: row.Line, id: row.Get(idColumn), name: row.Get(nameColumn), category: row.Get(categoryColumn),
		prompt: cell(promptColumn), whenWrong: cell(feedbackColumn), general: cell(explanationColumn),
	}
	for _, hint := range list(row.Get(hintColumn)) {
		it.hints = append(it.hints, passage{text: hint})
	}
	it.readDifficulty(row.Get(difficultyColumn))
	key := row.Get(answerColumn)
	l.readOptions(it, row)
	stated := row.Get(typeColumn)
	switch it.kind = kinds[sheet.Fold(stated)]; {
	case it.kind == "" && stated != "":
		it.refuse("the type must be choice, multi, boolean, number, text, match or open, not %s", fault.Quote(stated))
	case key == "" && it.kind != course.Open:
		it.refuse("has no answer")
	case it.kind == "":
		it.kind = guessKind(key, len(it.responses))
	}
	if it.fault == "" {
		l.readKey(it, key, row.Get(toleranceColumn))
	}
	return it
}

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
		for i, text := range list(row.Get(optionsColumn)) {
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
	if document.Unmarshal(encode.JSON(map[string]any{"level": value}), &parsed) != nil {
		it.note("the difficulty %s is dropped; write a number, easy, medium or hard", fault.Quote(text))
		return
	}
	it.difficulty = parsed.Level
}

// list splits a cell at bars and line ends.
func list(cell string) (items []string) {
	for entry := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == '|' || r == '\n' }) {
		if entry = strings.TrimSpace(entry); entry != "" {
			items = append(items, entry)
		}
	}
	return items
}
