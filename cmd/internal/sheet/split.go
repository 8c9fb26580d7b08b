package sheet

import (
	"bufio"
	"bytes"
	"strings"
)

// splitter cuts rows into cells. With encoding/csv, a stray quote either ends the file or swallows the rows after it; here it
// spoils its own line and no other.
type splitter struct {
	separator byte

	// The last row.
	cells    []string
	lines    int
	unclosed bool
	ended    bool // by a line end, rather than by the end of the file
}

// split is a bufio.SplitFunc.
func (s *splitter) split(data []byte, atEOF bool) (int, []byte, error) {
	firstLine := bytes.IndexByte(data, '\n') + 1
	if firstLine == 0 {
		if !atEOF || len(data) == 0 {
			return 0, nil, nil
		}
		firstLine = len(data)
	}
	if firstLine > RowBytesMax {
		return 0, nil, bufio.ErrTooLong
	}
	end, lines, open := firstLine, 1, false
	for s.cells = s.cells[:0]; ; lines++ {
		// Only a line with a quote can close a cell.
		if lines == 1 || bytes.IndexByte(data[bytes.LastIndexByte(data[:end-1], '\n'):end], '"') >= 0 {
			var broken bool
			if open, broken = s.cut(string(data[:end])); !open || broken {
				break
			}
		}
		next := bytes.IndexByte(data[end:], '\n') + 1
		if next == 0 && !atEOF && len(data) <= RowBytesMax {
			return 0, nil, nil
		}
		if next == 0 {
			next = len(data) - end
		}
		if next == 0 || lines == RowLinesMax || end+next > RowBytesMax {
			break
		}
		end += next
	}
	if open {
		end, lines = firstLine, 1
	}
	s.lines, s.unclosed, s.ended = lines, open, data[end-1] == '\n'
	return end, data[:end], nil
}

// cut fills cells. A row is open if it ends inside quotes, and also broken if no further line could mend that.
func (s *splitter) cut(row string) (open, broken bool) {
	s.cells = s.cells[:0]
	for more := true; more; {
		if quoted, ok := strings.CutPrefix(strings.TrimLeft(row, " "), `"`); ok {
			end := closingQuote(quoted)
			if end < 0 {
				return true, false
			}
			after, rest, found := strings.Cut(quoted[end+1:], string(s.separator))
			if strings.TrimSpace(after) == "" {
				s.cells = append(s.cells, strings.TrimSpace(strings.ReplaceAll(quoted[:end], `""`, `"`)))
				row, more = rest, found
				continue
			}
			if strings.Contains(quoted[:end], "\n") {
				return true, true
			}
			// In `"Bob" Smith` the quotes are part of the text.
		}
		var cell string
		cell, row, more = strings.Cut(row, string(s.separator))
		s.cells = append(s.cells, strings.TrimSpace(cell))
	}
	return false, false
}

func closingQuote(text string) int {
	for i := 0; ; i += 2 {
		next := strings.IndexByte(text[i:], '"')
		if next < 0 {
			return -1
		}
		if i += next; !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
	}
}
