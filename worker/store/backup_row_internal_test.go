package store

import (
	"testing"

	"stepwell/domain/encode"
)

func FuzzSplitLine(f *testing.F) {
	f.Add(`a "quoted", \ text]`, int64(-3))
	f.Add(`["files","a",0,"b\`, int64(0))
	f.Fuzz(func(t *testing.T, text string, number int64) {
		if row, err := splitLine(text); err == nil && len(row.cells) != len(backupColumns[row.table]) {
			t.Errorf("%q is taken for %v", text, row)
		}
		text = string([]rune(text))
		row, err := splitLine(string(encode.JSON([]any{"files", text, number, nil})))
		if err != nil || row.cell("name").Str != text || row.cell("position").Int() != number || row.raw("content") != "null" {
			t.Errorf("%q and %d come back as %v: %v", text, number, row, err)
		}
	})
}

func TestALineThatIsNoRowIsRefused(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		``, `[]`, `["files"]`, `["files","a",0]`, `["files","a",0,"b"`, `["files","a",0,"b"]]`, `["files",[],0,"b"]`, `["files","a",,"b"]`,
	} {
		if _, err := splitLine(line); err == nil {
			t.Errorf("%s is taken", line)
		}
	}
}
