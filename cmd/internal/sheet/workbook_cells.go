package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"stepwell/cmd/internal/charset"
)

// cellReader turns what a workbook stores in a cell into the text that its author meant.
type cellReader struct {
	book        *excelize.File
	from1904    bool // Old workbooks from a Mac count their days from 1904.
	isDateStyle map[int]bool
}

func newCellReader(book *excelize.File) (*cellReader, error) {
	properties, err := book.GetWorkbookProps()
	from1904 := properties.Date1904 != nil && *properties.Date1904
	return &cellReader{book: book, from1904: from1904, isDateStyle: map[int]bool{}}, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "")

func (c *cellReader) readRow(at Position, stored []string) (record, error) {
	row := record{Position: at}
	if len(stored) == 0 {
		return row, nil
	}
	for place, value := range stored {
		name, err := excelize.CoordinatesToCellName(place+1, at.Line)
		if err != nil {
			return record{}, err
		}
		cell, holds, err := c.readCell(at.Sheet, name, value)
		if err != nil {
			return record{}, err
		}
		row.set(place, strings.TrimSpace(lineEnds.Replace(cell)), holds)
	}
	visible, err := c.book.GetRowVisible(at.Sheet, at.Line)
	row.hidden = !visible
	return row, err
}

func (c *cellReader) readCell(sheet, name, stored string) (string, kind, error) {
	cellType, err := c.book.GetCellType(sheet, name)
	if err != nil {
		return "", textKind, err
	}
	switch cellType {
	case excelize.CellTypeSharedString, excelize.CellTypeInlineString:
		text, err := c.readText(sheet, name, stored)
		return text, textKind, err
	case excelize.CellTypeBool:
		return strings.ToUpper(strconv.FormatBool(stored == "1" || stored == "true")), textKind, nil
	case excelize.CellTypeDate:
		return stored, dateKind, nil
	case excelize.CellTypeFormula, excelize.CellTypeError:
		return stored, textKind, nil
	case excelize.CellTypeNumber, excelize.CellTypeUnset:
	}
	return c.readNumber(sheet, name, stored)
}

// readText keeps raised and lowered text apart from its neighbours, or 10³ would read as 103.
func (c *cellReader) readText(sheet, name, stored string) (string, error) {
	runs, err := c.book.GetCellRichText(sheet, name)
	if len(runs) < 2 || stored == "" {
		return stored, err
	}
	var text strings.Builder
	for _, run := range runs {
		switch {
		case run.Font != nil && run.Font.VertAlign == "superscript":
			text.WriteString(charset.Raised(run.Text))
		case run.Font != nil && run.Font.VertAlign == "subscript":
			text.WriteString(charset.Lowered(run.Text))
		default:
			text.WriteString(run.Text)
		}
	}
	return text.String(), nil
}

func (c *cellReader) readNumber(sheet, name, stored string) (string, kind, error) {
	if stored == "" {
		formula, err := c.book.GetCellFormula(sheet, name)
		if formula == "" {
			return "", textKind, err
		}
		return "=" + formula, uncalculatedKind, err
	}
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return "", textKind, err
	}
	isDate, err := c.showsDate(sheet, name)
	if err != nil {
		return "", textKind, err
	}
	if isDate {
		return c.dateText(value), dateKind, nil
	}
	shown, err := c.book.GetCellValue(sheet, name)
	return numberText(value, strings.TrimSpace(shown)), numberKind, err
}

var (
	// formatLiteral matches what a number format shows as it is, and its colours and locales.
	formatLiteral = regexp.MustCompile(`(?i)"[^"]*"|[\\_*].|\[[^\]]*\]|general|standard`)
	// dateFormats holds the ranges of the built-in formats that show a date or a time, from ECMA-376, part 1, 18.8.30.
	dateFormats = [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}}
)

// showsDate tells a date from a number, which only a cell's format does.
func (c *cellReader) showsDate(sheet, name string) (bool, error) {
	id, err := c.book.GetCellStyle(sheet, name)
	if isDate, known := c.isDateStyle[id]; known || id == 0 || err != nil {
		return isDate, err
	}
	style, err := c.book.GetStyle(id)
	if err != nil {
		return false, err
	}
	isDate := style.CustomNumFmt != nil && strings.ContainsAny(formatLiteral.ReplaceAllString(*style.CustomNumFmt, ""), "ymdhsYMDHS")
	for _, ids := range dateFormats {
		isDate = isDate || (ids[0] <= style.NumFmt && style.NumFmt <= ids[1])
	}
	c.isDateStyle[id] = isDate
	return isDate, nil
}

// dateText writes a date in the one order that cannot be misread.
func (c *cellReader) dateText(days float64) string {
	date, err := excelize.ExcelDateToTime(days, c.from1904)
	switch {
	case err != nil:
		return inFull(days)
	case days < 1:
		return date.Round(time.Second).Format(time.TimeOnly)
	}
	return strings.TrimSuffix(date.Round(time.Second).Format(time.DateTime), " 00:00:00")
}

var (
	shownDecimal  = regexp.MustCompile(`^[^-\d.,]*(-?\d+(?:\.\d+)?)\D*$`)
	shownFraction = regexp.MustCompile(`^(?:(\d+) +)?(\d+)/(\d+)$`)
)

// numberText returns a number as it is shown, such as 00731, 5 kg or 1/3, if that is exact. Otherwise it gives the number in full.
func numberText(value float64, shown string) string {
	var unit string
	if strings.HasSuffix(shown, "%") {
		value *= 100
		unit = "%"
	}
	parse := func(digits string) float64 {
		number, _ := strconv.ParseFloat(digits, 64) // A part that is left out counts as 0.
		return number
	}
	full := inFull(value)
	if parts := shownDecimal.FindStringSubmatch(shown); parts != nil && inFull(parse(parts[1])) == full {
		return shown
	}
	if parts := shownFraction.FindStringSubmatch(shown); parts != nil && inFull(parse(parts[1])+parse(parts[2])/parse(parts[3])) == full {
		return strings.Join(strings.Fields(shown), " ")
	}
	return full + unit
}

// DigitsKept is how many digits of a number a spreadsheet keeps.
const DigitsKept = 15

// inFull writes a number with no exponent, and without the noise that makes 0.1 + 0.2 into 0.30000000000000004.
func inFull(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', DigitsKept, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
