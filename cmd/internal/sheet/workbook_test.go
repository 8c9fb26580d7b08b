package sheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"stepwell/cmd/internal/sheet"
)

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func fill(tb testing.TB, book *excelize.File, name string, rows ...[]any) {
	tb.Helper()
	_, err := book.NewSheet(name)
	must(tb, err)
	for i, row := range rows {
		start, _ := excelize.CoordinatesToCellName(1, i+1)
		must(tb, book.SetSheetRow(name, start, &row))
	}
}

func saved(tb testing.TB, book *excelize.File) string {
	tb.Helper()
	file, err := book.WriteToBuffer()
	must(tb, err)
	return file.String()
}

func TestCellsOfAWorkbook(t *testing.T) {
	t.Parallel()
	power := []excelize.RichTextRun{{Text: "10"}, {Text: "3", Font: &excelize.Font{VertAlign: "superscript"}}}
	for _, c := range []struct {
		value        any
		format, want string
	}{
		{123456789012345, "0.00E+00", "123456789012345"},
		{731, "00000", "00731"},
		{"00731", "0.00", "00731"},
		{3.14159, "0.00", "3.14159"},
		{0.30000000000000004, "General", "0.3"},
		{1250000, "#,##0", "1250000"},
		{-5, "0;(0)", "-5"},
		{5, `0 "days"`, "5 days"},
		{0.125, "0%", "12.5%"},
		{4.0 / 3, "# ?/?", "1 1/3"},
		{0.3, "# ?/?", "0.3"},
		{true, "General", "TRUE"},
		{power, "General", "10³"},
		{time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC), "d-mmm", "into the date or time 2026-01-02;"},
		{time.Date(2026, 1, 2, 9, 30, 0, 0, time.UTC), "mm/dd/yy hh:mm", "into the date or time 2026-01-02 09:30:00;"},
		{"#N/A", "General", "into the error #N/A;"},
	} {
		book := excelize.NewFile()
		fill(t, book, "Sheet1", []any{"email", "name"}, []any{"a", c.value})
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		must(t, err, book.SetCellStyle("Sheet1", "B2", "B2", style))
		if runs, isRich := c.value.([]excelize.RichTextRun); isRich {
			must(t, book.SetCellRichText("Sheet1", "B2", runs))
		}
		rows, err := sheet.Open(strings.NewReader(saved(t, book)), "", columns...)
		must(t, err)
		row, err := rows.Read()
		must(t, err)
		damage := row.Check()
		if damage == nil && row.Get(1) != c.want || damage != nil && !strings.Contains(damage.Error(), c.want) {
			t.Errorf("%v as %s gave %q (%v), want %q", c.value, c.format, row.Get(1), damage, c.want)
		}
	}
}

// The first file was written by openpyxl, which calculates nothing. The second is the first, saved again by LibreOffice.
func TestWorkbooksOfOtherPrograms(t *testing.T) {
	t.Parallel()
	const cells = "3:123456789012=2026-01-02 | 4:00731=TRUE | 5:0042=0.1 | 6:formula="
	for name, want := range map[string]string{"openpyxl": cells + "=1+2", "libreoffice": cells + "3"} {
		file, err := os.ReadFile("testdata/" + name + ".xlsx")
		must(t, err)
		if got := read(string(file), ""); got != want {
			t.Errorf("%s's workbook reads as %s, want %s", name, got, want)
		}
	}
}

func TestSheetsOfAWorkbook(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	fill(t, book, "Read me", []any{"Fill in each class."})
	fill(t, book, "A", []any{"Class A"}, nil, []any{"email", "name"}, []any{"a", "x"}, []any{"b"}, []any{"c", "hidden"})
	fill(t, book, "Old", []any{"email", "name"}, []any{"d", "old"})
	fill(t, book, "B", []any{nil, "name", "email"}, []any{nil, "y", "e"})
	fill(t, book, "C", []any{"name", "age"}, []any{"z", 9})
	must(t,
		book.MergeCell("A", "A1", "B1"),
		book.MergeCell("A", "B4", "B5"),
		book.SetRowVisible("A", 6, false),
		book.SetSheetVisible("Old", false),
		book.AddChartSheet("Chart", &excelize.Chart{Series: []excelize.ChartSeries{{Values: "C!$B$2"}}}),
	)
	file := saved(t, book)
	const want = `4:a=x | 5:b=x | row 6 of "A": is hidden; show it to have it read, or delete it | 2:e=y`
	if got := read(file, ""); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	rows, err := sheet.Open(strings.NewReader(file), "", columns...)
	must(t, err)
	notes := rows.Notes
	if len(notes) != 3 || notes[0].LeftOut || notes[1].Sheet != "Old" || !notes[2].LeftOut {
		t.Errorf("the notes are %#v", notes)
	}
}

func TestWorkbooksThatAreRefused(t *testing.T) {
	t.Parallel()
	archive := func(name string, megabytes int) string {
		var file bytes.Buffer
		packer := zip.NewWriter(&file)
		part, err := packer.Create(name)
		must(t, err)
		_, err = io.WriteString(part, strings.Repeat(" ", megabytes<<20))
		must(t, err, packer.Close())
		return file.String()
	}
	empty := saved(t, excelize.NewFile())
	for file, want := range map[string]string{
		empty:                                    "sheets are empty",
		empty[:len(empty)/2]:                     "is damaged",
		archive("content.xml", 1):                "save it as .xlsx",
		archive("xl/worksheets/sheet1.xml", 101): "at most 100 MB",
	} {
		if got := read(file, ""); !strings.Contains(got, want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
	}
}
