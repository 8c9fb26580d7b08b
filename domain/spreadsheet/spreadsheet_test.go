package spreadsheet_test

import (
	"testing"

	"stepwell/domain/spreadsheet"
)

func TestCellsAreQuotedAndDefused(t *testing.T) {
	for cell, want := range map[string]string{
		"Зоя":        "Зоя",
		"":           "",
		"a,b":        `"a,b"`,
		`say "hi"`:   `"say ""hi"""`,
		"one\ntwo\r": "\"one\ntwo\r\"",
		" padded":    `" padded"`,
		"=1+1":       "'=1+1",
		"\t@SUM(A1)": "'\t@SUM(A1)",
		"a;-1;b;＝2":  "a;'-1;b;'＝2",
		`x;"=1"`:     `"x;'""=1"""`,
	} {
		var sheet spreadsheet.Sheet
		sheet.Add("id", "name")
		sheet.Add("1", cell)
		if got := sheet.String(); got != "id,name\r\n1,"+want+"\r\n" {
			t.Errorf("%q gives %q, want the cell %q", cell, got, want)
		}
	}
}
