package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
)

// betweenAddresses matches where one address ends and the next begins, in a list from a mail program.
var betweenAddresses = regexp.MustCompile(`(>)\s*[,;]\s*`)

// readPasted reads what someone has pasted, which may have no header.
// It then heads the columns by their numbers, and guesses what each holds.
func readPasted(text string, c *course.Course, chosen map[string]string) (*Roster, error) {
	headed, err := Read(strings.NewReader(text), c, Options{Columns: chosen})
	rows := splitPasted(text)
	first := slices.IndexFunc(rows, func(cells []string) bool { return strings.Join(cells, "") != "" })
	// A header has no address and no long number, and nearly every learner's line has one of them.
	if !errors.Is(err, sheet.ErrNoHeader) || first < 0 || !slices.ContainsFunc(rows[first], identifies.MatchString) {
		return headed, err
	}

	var header []string
	for _, cells := range rows {
		for len(header) < len(cells) {
			header = append(header, fmt.Sprint("Column ", len(header)+1))
		}
	}
	guessed := guessColumns(header, rows[first])
	maps.DeleteFunc(guessed, func(_, heading string) bool { return slices.Contains(slices.Collect(maps.Values(chosen)), heading) })
	maps.Copy(guessed, chosen)

	var file strings.Builder
	if err := csv.NewWriter(&file).WriteAll(append([][]string{header}, rows...)); err != nil {
		return nil, err
	}
	return read(strings.NewReader(file.String()), c, Options{Columns: guessed}, 1)
}

// identifies matches a cell with an address or an id.
var identifies = regexp.MustCompile(`@|^\S*\d\d\S*$`)

// splitPasted returns the cells of each line.
func splitPasted(text string) [][]string {
	text = betweenAddresses.ReplaceAllString(strings.TrimRightFunc(text, unicode.IsSpace), "$1\n")
	separator := ','
	if at := strings.IndexAny(text, "\t;"); at >= 0 {
		separator = rune(text[at])
	}
	var rows [][]string
	for line := range strings.Lines(text) {
		rows = append(rows, splitLine(strings.TrimRight(line, "\r\n"), separator))
	}
	return rows
}

// splitLine gives an address that stands alone a cell for its name, which is made of the address if it has none.
func splitLine(line string, separator rune) []string {
	if address, err := mail.ParseAddress(strings.Trim(line, ",; ")); err == nil && !strings.Contains(line, "\t") {
		if address.Name == "" {
			address.Name, _, _ = strings.Cut(address.Address, "@")
		}
		return []string{address.Name, address.Address}
	}
	if name, address, found := strings.Cut(line, "<"); found && !strings.Contains(line, "\t") {
		return []string{strings.Trim(name, `" ,`), strings.Trim(address, "> ")}
	}
	parser := csv.NewReader(strings.NewReader(line))
	parser.Comma = separator
	parser.LazyQuotes = true
	cells, _ := parser.Read() // With lazy quotes, only an empty line fails, and that has no cells.
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// guessColumns takes an id only from before the name, since a group's name may look like one.
func guessColumns(header, cells []string) map[string]string {
	guessed := map[string]string{}
	var words []int
	for i, cell := range cells {
		switch {
		case strings.Contains(cell, "@") && guessed["email"] == "":
			guessed["email"] = header[i]
		case identifies.MatchString(cell) && len(words) == 0 && guessed["learnerId"] == "":
			guessed["learnerId"] = header[i]
		case cell != "" && !strings.ContainsFunc(cell, unicode.IsDigit):
			words = append(words, i)
		}
	}
	switch {
	case len(words) == 0:
	case len(words) > 1 && words[1] == words[0]+1 && !strings.Contains(cells[words[0]], " "):
		guessed["firstName"] = header[words[0]]
		guessed["lastName"] = header[words[1]]
	default:
		guessed["name"] = header[words[0]]
	}
	return guessed
}
