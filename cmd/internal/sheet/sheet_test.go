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

// read shows each row as "line:id=name", and each error as its message.
func read(file, encoding string) string {
	rows, err := sheet.Open(iotest.HalfReader(strings.NewReader(file)), encoding, columns...)
	if err != nil {
		return err.Error()
	}
	var shown []string
	for {
		row, err := rows.Read()
		switch {
		case err == nil:
			shown = append(shown, fmt.Sprintf("%d:%s=%s", row.Position.Line, row.Get(0), row.Get(1)))
		case sheet.IsRowError(err):
			shown = append(shown, err.Error())
		case errors.Is(err, io.EOF):
			return strings.Join(shown, " | ")
		default:
			return strings.Join(append(shown, err.Error()), " | ")
		}
	}
}

const strayQuote = `a quote is never closed, or is out of place; put quotes round the whole cell, and write "" for each one inside it`

func TestFilesAsSaved(t *testing.T) {
	t.Parallel()
	const clean = "learnerId,name\na,Zoë\nb,Bo\n"
	const both = "2:a=Zoë | 3:b=Bo"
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
		{utf16(unicode.LittleEndian, unicode.IgnoreBOM), "utf-16le", both},
		{utf16(unicode.BigEndian, unicode.UseBOM), "", both},
		{"learnerId,name\ra,Zo\xeb\rb,Bo", "cp1252", both},
		{"NAME ; E-mail;\r\nZoë;a;\r\n \"Bo\"; b\r\n", "", both},
		{"Class 5, autumn\n\nLearner ID\tName\n\t\na\tx, y\nlearner id\tname\nb\n", "", "5:a=x, y | 7:b="},
		{"sep=:\nemail:name\na:x,y;z\n", "", "3:a=x,y;z"},
		{"email,name\na,\"x\n\n\"\"y\"\"\"\nb,B \"Bo\" B\n", "", "2:a=x\n\n\"y\" | 5:b=B \"Bo\" B"},
		{"\"Class 5\nemail,name\n\n\na,6\" tall", "", "5:a=6\" tall"},
		{"email\tage\tname\na\t\tx\n", "", "2:a=x"},
		{"email,name\n\na,\"Bo\" B\nb,y\n", "", `3:a="Bo" B | 4:b=y`},
		{"email,name\n\"a\" , \"x, y\" \n\"b,c\",6\" tall", "", `2:a=x, y | 3:b,c=6" tall`},
		{"name,email\n\"x\ny\" ,a\nz,b", "", "2:a=x\ny | 4:b=z"},
		{"name,email\n\"Bo, Jr\" B\n\"x \"y, z\" w\"\nz,b", "", "line 2: " + strayQuote + " | line 3: " + strayQuote + " | 4:b=z"},
		{"name,email\n6\" tall,\"a\nb\",c", "", "line 2: " + strayQuote + " | line 3: " + strayQuote},

		{"email,name\na,x\n\nClass B\nemail,name,group\nb,y,g", "", "2:a=x | 6:b=y"},
		{"email,name\na,x\nNo,name,email\n1,y,b", "", "2:a=x | 4:b=y"},
		{"email,name\na,x\n7\nemail,name\nb\nc,z", "", "2:a=x | 3:7= | 5:b= | 6:c=z"},
		{"email,name\na,x\nname,name,email\ny,z,b", "", `2:a=x | line 4: its header, which is line 3, has two columns named "name"`},
		{"Class 5,2026\na@b,x\nemail,name\nc,y", "", "line 2: stands above the header, which is line 3; move it below | 4:c=y"},
		{"email,name\na,\"x\n\nb,y", "", "line 2: " + strayQuote + " | 4:b=y"},
		{"email,name\na,\"x\nb,y\nc,\"z\"\n", "", "line 2: " + strayQuote + " | 3:b=y | 4:c=z"},
		{"email,name\na,x,y\nb,z", "", "line 2: has 3 cells, but the header has 2; put quotes round a cell that holds ',' | 3:b=z"},
	} {
		if got := read(c.file, c.encoding); got != c.want {
			t.Errorf("%q reads as %q, want %q", c.file, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"":                        "the file is empty",
		"id,name\n":               `no header row with the column "learnerId"; the nearest is line 1`,
		"email,name,Name\n":       `two columns named "name"`,
		"email,name\n\na,Zo\xeb!": "line 3: a character cannot be read",
		"PK\x03\x04":              "the workbook is damaged",
		"email\n" + strings.Repeat("a\n", 50_000) + "b\"\xff": "50001:a= | line 50002: a character cannot be read",
		"email\n" + strings.Repeat("a", 3<<20):                "line 2: a row may have at most",
	} {
		if got := read(file, ""); !strings.Contains(got, want) {
			t.Errorf("%.40q gives %.200q, want %q", file, got, want)
		}
	}
}

func TestAnUnclosedQuoteInALongFileCostsOneRow(t *testing.T) {
	t.Parallel()
	const rows = 3000 // Together they are longer than a row may be.
	file := "email,name\na,\"x\n" + strings.Repeat("b,"+strings.Repeat("y", 500)+"\n", rows)
	got := read(file, "")
	if !strings.HasPrefix(got, "line 2: "+strayQuote+" | 3:b=y") || strings.Count(got, ":b=y") != rows {
		t.Errorf("got %d rows, starting with %.200q", strings.Count(got, ":b=y"), got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("a \"b\"\n,", "\xff\xfe\"x\n\"\",")
	f.Fuzz(func(t *testing.T, cell, junk string) {
		read(junk, "")
		read("email,name\n"+junk, "")
		cell = strings.TrimSpace(
			strings.NewReplacer("\r", "", "\x00", "", "\uFEFF", "", "\uFFFD", "").Replace(strings.ToValidUTF8(cell, "")),
		)
		var file strings.Builder
		_ = csv.NewWriter(&file).WriteAll([][]string{{"email", "name"}, {"a", cell}})
		if got := read(file.String(), ""); got != "2:a="+cell {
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
		if !errors.Is(err, io.EOF) {
			b.Fatal(err)
		}
	}
}
