package bank

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"stepwell/cmd/internal/richtext"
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
		Name: "answer",
		Aliases: []string{
			"correct answer", "correct answers", "correct option", "correct", "right answer", "key", "answers",
			"correct answer 1", "answer 1",
			"answer key", "correct choice", "correct options", "correct letter", "right option", "ans", "answer text",
			"model answer", "reference answer", "expected answer", "solution",
		},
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

// csvRow is an item while it is read from a row.
type csvRow struct {
	item
	layout        *layout
	optionNumbers []int // The number by which a key names each response.
	counting      counting
}

// readSheet reads CSV or a workbook. It reads every row before it adds any, since one key can put the others in doubt.
func readSheet(file io.Reader, options Options, add func(*item) error) error {
	wanted, err := wantedColumns(options.Columns)
	if err != nil {
		return err
	}
	source, err := sheet.Open(file, "", wanted...)
	if errors.Is(err, sheet.ErrNoHeader) {
		return fmt.Errorf(`%w; say which column is which, as in --column "question=Task" --column "answer=Result"`, err)
	}
	if err != nil {
		return err
	}
	rows, err := readRows(source, options)
	if err != nil {
		return err
	}
	refuseDoubtfulKeys(rows)
	for _, note := range source.Notes {
		rows = append(rows, remark(note))
	}
	for _, row := range rows {
		if err := add(&row.item); err != nil {
			return err
		}
	}
	return nil
}

func readRows(source *sheet.Reader, options Options) ([]*csvRow, error) {
	var rows []*csvRow
	l := new(layout)
	// Past this many rows, adding them meets one of the bank's limits.
	for len(rows) <= questionsMax+notesMax {
		row, err := source.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if bad, ok := errors.AsType[*sheet.RowError](err); ok {
			rows = append(rows, remark(sheet.Note{Position: bad.Position, Text: bad.Reason, LeftOut: true}))
			continue
		}
		if err != nil {
			return nil, err
		}
		if row.Table != l.table {
			l, err = layoutOf(row.Table, options)
			if err != nil {
				return nil, err
			}
			for _, text := range l.notes {
				rows = append(rows, remark(sheet.Note{Position: row.Table.Position, Text: text}))
			}
		}
		rows = append(rows, l.read(row))
	}
	if len(rows) == 0 {
		return nil, errors.New("there are no questions below the header")
	}
	return rows, nil
}

// remark carries a note on a part of the file that gives no question.
func remark(note sheet.Note) *csvRow {
	r := &csvRow{item: item{sheet: note.Sheet, line: note.Line, notesOnly: true}}
	if note.LeftOut {
		r.refusal = note.Text
	} else {
		r.notes = []string{note.Text}
	}
	return r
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

func (l *layout) read(row sheet.Row) *csvRow {
	cell := func(column int) passage { return cellPassage(row.Get(column)) }
	r := &csvRow{layout: l, item: item{
		sheet:    row.Position.Sheet,
		line:     row.Position.Line,
		id:       row.Get(idColumn),
		name:     row.Get(nameColumn),
		category: row.Get(categoryColumn),
		task:     task{prompt: cell(promptColumn), whenWrong: cell(feedbackColumn), generalFeedback: cell(explanationColumn)},
	}}
	if err := row.Check(l.otherPlaces()...); err != nil {
		r.refuse("%v", err)
	}
	for _, hint := range splitList(row.Get(hintColumn)) {
		r.hints = append(r.hints, passage{Text: hint})
	}
	r.readDifficulty(row.Get(difficultyColumn))
	key := row.Get(answerColumn)
	for _, place := range l.moreKeys {
		key = strings.TrimSpace(key + "\n" + row.Cells[place])
	}
	r.readOptions(row)
	stated := row.Get(typeColumn)
	r.kind = kindsByName[sheet.Fold(stated)]
	switch {
	case r.kind == "" && stated != "":
		r.refuse("the type must be choice, multi, boolean, number, text, match or open, not %s", fault.Quote(stated))
	case key == "" && r.kind != course.Open:
		r.refuse("has no answer")
	case r.kind == "":
		r.kind = r.guessKind(key)
	}
	if !r.isRefused() {
		r.readKey(key, row)
	}
	return r
}

// cellPassage takes a cell for plain text, unless it fences a program as Markdown does.
func cellPassage(text string) passage {
	if strings.Count(text, "```") > 1 && strings.Contains(text, "\n") {
		return passage{Text: text, Markup: richtext.Markdown}
	}
	return passage{Text: text}
}

// readDifficulty goes through the decoder of course files, so that it takes the same values as they do.
func (r *csvRow) readDifficulty(text string) {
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
		r.note("the difficulty %s is dropped; write a number, easy, medium or hard", fault.Quote(text))
		return
	}
	r.difficulty = parsed.Level
}
