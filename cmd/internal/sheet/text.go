package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"stepwell/cmd/internal/charset"
)

// headBytesMax is how much of a text's start is searched for the first header.
const headBytesMax = 64 << 10

// excelSeparator matches the first line by which a file tells Excel its separator, as in "sep=;".
var excelSeparator = regexp.MustCompile(`(?i)^"?sep=([\t !#-~])"?[,;\t]*\n`)

// openText takes the separator that gives the likeliest header.
func (r *Reader) openText(file io.Reader, encoding string) error {
	text, err := charset.NewReader(file, encoding)
	if err != nil {
		return err
	}
	in := bufio.NewReaderSize(text, headBytesMax)
	head, err := in.Peek(headBytesMax)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	var first *Table
	var separator rune
	for _, possible := range possibleSeparators(head) {
		candidate := r.wanted.likeliestHeader(newRecords(bytes.NewReader(head), possible))
		if candidate != nil && (first == nil || candidate.beats(first)) {
			first = candidate
			separator = possible
		}
	}
	if first == nil {
		return fmt.Errorf("%w: the file is empty", ErrNoHeader)
	}
	r.Likeliest = first
	r.sections = []section{{
		source:  newRecords(in, separator),
		first:   first,
		tooWide: fmt.Sprintf("put quotes round a cell that holds %q", separator),
	}}
	return first.check()
}

func possibleSeparators(head []byte) string {
	if stated := excelSeparator.FindSubmatch(head); stated != nil {
		return string(stated[1])
	}
	return ",;\t|"
}
