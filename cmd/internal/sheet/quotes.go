package sheet

import (
	"regexp"
	"strings"
)

const strayQuote = `a quote is never closed, or is out of place; put quotes round the whole cell, and write "" for each one inside it`

var (
	quotedCell = regexp.MustCompile(`^ *"((?:[^"]|"")*)" *`)
	// quotedWords matches the start of `"Hello" means…`. A quote after a space or a bracket would open words and not close them.
	quotedWords = regexp.MustCompile(`^"[^"]*[^"\s(\[]"`)
)

// typedCells cuts a row that encoding/csv refuses, but that reads in only one way: it has spaces after a closing quote,
// or quotes that are part of a cell's text. It returns nil for any other row.
// If an earlier row has left a quote open, a quote that ends a cell may be the one that closes it.
func typedCells(row, separator string, quoteIsOpen bool) []string {
	var cells []string
	for more := true; more; {
		var cell string
		quoted := quotedCell.FindStringSubmatch(row)
		if quoted != nil && endsCell(row[len(quoted[0]):], separator) {
			cells = append(cells, strings.ReplaceAll(quoted[1], `""`, `"`))
			row, more = strings.CutPrefix(row[len(quoted[0]):], separator)
			continue
		}
		cell, row, more = strings.Cut(row, separator)
		cell = strings.TrimSpace(cell)
		isPaired := strings.Count(cell, `"`)%2 == 0
		if strings.HasPrefix(cell, `"`) {
			if !isPaired || !quotedWords.MatchString(cell) {
				return nil
			}
			quoteIsOpen = true // What closed the words may have been a quote within a quoted cell.
		}
		if strings.Contains(cell, "\n") || (quoteIsOpen && !isPaired && strings.HasSuffix(cell, `"`)) {
			return nil
		}
		cells = append(cells, cell)
	}
	return trimmed(cells)
}

func endsCell(rest, separator string) bool { return rest == "" || strings.HasPrefix(rest, separator) }
