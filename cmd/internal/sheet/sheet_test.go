package sheet_test

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"stepwell/cmd/internal/sheet"
)

var columns = []sheet.Column{{Name: "learnerId", Aliases: []string{"email"}, Required: true}, {Name: "name"}}

func read(file, encoding string) string {
	rows, err := sheet.Open(iotest.HalfReader(strings.NewReader(file)), encoding, columns...)
	var out []string
	for err == nil || errors.As(err, new(*sheet.RowError)) {
		var row sheet.Row
		if row, err = rows.Read(); err == nil {
			out = append(out, fmt.Sprintf("%d:%s=%s", row.Line, row.Get(0), row.Get(1)))
		} else if errors.As(err, new(*sheet.RowError)) {
			out = append(out, err.Error())
		}
	}
	if !errors.Is(err, io.EOF) {
		out = append(out, err.Error())
	}
	return strings.Join(out, " | ")
}

func TestFilesAsSaved(t *testing.T) {
	const clean, both = "learnerId,name\na,Zoë\nb,Bo\n", "2:a=Zoë | 3:b=Bo"
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(clean)
		return text
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, clean)
	packer.Close()
	for _, c := range []struct{ file, encoding, want string }{
		{clean, "", both},
		{packed.String(), "", both},
		{"\uFEFF" + clean, "windows-1252", both},
		{utf16(unicode.LittleEndian, unicode.UseBOM), "", both},
		{utf16(unicode.LittleEndian, unicode.IgnoreBOM), "", both},
		{utf16(unicode.BigEndian, unicode.IgnoreBOM), "", both},
		{"learnerId,name\ra,Zo\xeb\rb,Bo", "cp1252", both},
		{"NAME ; E-mail;\r\nZoë;a;\r\n \"Bo\" ; b\r\n", "", both},
		{"Class 5, autumn\n\nLearner ID\tName\n\t\na\tx, y\nlearner id\tname\nb\n", "", "5:a=x, y | 7:b="},
		{"sep=:\nemail:name\na:x,y;z\n", "", "3:a=x,y;z"},
		{"email,name\na,\"x\n\n\"\"y\"\"\"\nb,\"Bo\" B\n", "", "2:a=x\n\n\"y\" | 5:b=\"Bo\" B"},
		{"email,name\na,\"x\nb,y\nc,\"z\"\n", "", "line 2: a quote is opened and never closed | 3:b=y | 4:c=z"},
		{"email,name\na,x,y\nb,z", "", "line 2: has 3 cells, but the header has 2; put quotes round a cell that holds ',' | 3:b=z"},
	} {
		if got := read(c.file, c.encoding); got != c.want {
			t.Errorf("%q reads as %q, want %q", c.file, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"":                        "the file is empty",
		"id,name\n":               `no header row with the column "learnerId"; the nearest is line 1`,
		"email,name,Name\n":       `two columns named "name"`,
		"email,name\n\na,Zo\xeb!": "line 3: the text is not UTF-8 (byte 0xEB)",
		"PK\x03\x04":              "save it as CSV",
		"email\n" + strings.Repeat("a\n", 50_000) + "b\xff": "50001:a= | line 50002: the text is not UTF-8",
		"email\n" + strings.Repeat("a", 3<<20):              "line 2: a row may have at most",
	} {
		if got := read(file, ""); !strings.Contains(got, want) {
			t.Errorf("%.40q gives %.200q, want %q", file, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("a \"b\"\n,", "\xff\xfe\"x\n\"\",")
	f.Fuzz(func(t *testing.T, cell, junk string) {
		read(junk, "")
		read("email,name\n"+junk, "")
		cell = strings.TrimSpace(strings.NewReplacer("\r", "", "\x00", "", "\uFEFF", "").Replace(strings.ToValidUTF8(cell, "")))
		var file strings.Builder
		_ = csv.NewWriter(&file).WriteAll([][]string{{"email", "name"}, {"a", cell}})
		if got := read(file.String(), ""); got != "2:a="+cell && strings.Count(cell, "\n") < sheet.RowLinesMax {
			t.Errorf("%q reads as %q", file.String(), got)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	file := "email,name,item,correct\n" + strings.Repeat("learner-1234,Some Name,item-56,1\n", 1_000_000)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		rows, err := sheet.Open(strings.NewReader(file), "", columns...)
		for err == nil {
			_, err = rows.Read()
		}
	}
}
