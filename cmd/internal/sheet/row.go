package sheet

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Row is one row below a header. It is valid until the next call of Read.
type Row struct {
	Position Position
	Table    *Table
	// Cells has one trimmed cell for each name in the header.
	Cells []string
	kinds []kind
}

// kind is what a workbook says that a cell holds.
type kind uint8

const (
	textKind kind = iota
	numberKind
	dateKind
	uncalculatedKind // A formula that was saved without its result.
)

// Get returns the cell of the i-th wanted column, or "" if the table lacks it.
func (r Row) Get(i int) string {
	place := r.Table.Place(i)
	if place < 0 {
		return ""
	}
	return r.Cells[place]
}

func (r Row) kindAt(place int) kind {
	if place < 0 || place >= len(r.kinds) {
		return textKind
	}
	return r.kinds[place]
}

// IsNumber reports whether a workbook holds the i-th wanted column's cell as a number.
func (r Row) IsNumber(i int) bool { return r.kindAt(r.Table.Place(i)) == numberKind }

// Check returns an error if a spreadsheet has put something else in place of what was typed in a wanted column or at another place.
func (r Row) Check(others ...int) error {
	for i, column := range r.Table.wanted.columns {
		if err := r.checkCell(r.Table.Place(i), column.HoldsDates); err != nil {
			return err
		}
	}
	for _, place := range others {
		if err := r.checkCell(place, false); err != nil {
			return err
		}
	}
	return nil
}

func (r Row) checkCell(place int, holdsDates bool) error {
	if place < 0 {
		return nil
	}
	cell := r.Cells[place]
	heading := r.Table.Header[place]
	switch {
	case IsErrorValue(cell):
		return fmt.Errorf("a spreadsheet has changed the cell under %q into the error %s; type it again", heading, cell)
	case r.kindAt(place) == dateKind && !holdsDates:
		const format = "a spreadsheet has changed the cell under %q into the date or time %s; format the column as text, and type it again"
		return fmt.Errorf(format, heading, cell)
	case r.kindAt(place) == uncalculatedKind:
		return fmt.Errorf("the formula under %q has no result; open the workbook in a spreadsheet, and save it", heading)
	case strings.ContainsRune(cell, utf8.RuneError):
		return fmt.Errorf("the cell under %q has lost a character, where it shows \uFFFD; type that character again", heading)
	}
	return nil
}

// errorValue matches #REF!, #NAME?, #N/A and their like, as spreadsheets write them in any language.
var errorValue = regexp.MustCompile(`^(#[¡¿]?\p{Lu}[\p{Lu}/0_. ]+[!?]|#(N/[ADB]|NV|Н/Д|YOK|SAKNAS|I/T)|(Err|Fehler):\d{3})$`)

// IsErrorValue reports whether a cell is what a spreadsheet shows for a formula that failed.
func IsErrorValue(cell string) bool { return errorValue.MatchString(cell) }

// shortMonth matches a month as spreadsheets shorten it in English, German, French, Spanish, Portuguese, Italian, Dutch and Russian.
const shortMonth = `(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|mrz|mär|mai|okt|dez|janv|févr|mars|avr|juin|juil|août|déc|` +
	`ene|abr|ago|dic|fev|set|out|gen|mag|giu|lug|ott|mrt|mei|янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек)\.?`

var shortDate = regexp.MustCompile(`(?i)^((\d\d?-|\d\d/|\d\d\. ?)` + shortMonth + `|` + shortMonth + `[-./]\d\d)$`)

// IsShortDate reports whether a cell reads like 02-Jan or Jan-50, which is how a spreadsheet saves a 1/2 or a 1/50 that it took for a date.
func IsShortDate(cell string) bool { return shortDate.MatchString(cell) }

// SplitList cuts a cell at any of the separators, and returns the trimmed entries that are not empty.
func SplitList(cell, separators string) []string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	var entries []string
	for entry := range strings.FieldsFuncSeq(cell, isSeparator) {
		entry = strings.TrimSpace(entry)
		if entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}
