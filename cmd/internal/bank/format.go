package bank

import (
	"errors"
	"regexp"
	"strings"

	"stepwell/cmd/internal/sheet"
)

// Format names a kind of file, as the --format flag spells it.
type Format string

const (
	giftFormat  Format = "gift"
	aikenFormat Format = "aiken"
	xmlFormat   Format = "xml"
	csvFormat   Format = "csv"
)

// headBytesMax is how much of a file's start is looked at to tell its format.
const headBytesMax = 256 << 10

var (
	xmlStart  = regexp.MustCompile(`(?s)^\s*(<!--.*?-->\s*)*<(\?xml|!DOCTYPE|quiz|question)\b`)
	giftBlock = regexp.MustCompile(`\{\s*([=~#}]|(T|F|TRUE|FALSE)\b)`)
	tableRows = regexp.MustCompile(`,.*\n.*,|;.*\n.*;|\t.*\n.*\t`)
)

func detectFormat(text string) Format {
	head := text[:min(len(text), headBytesMax)]
	switch {
	case xmlStart.MatchString(head):
		return xmlFormat
	case looksLikeCSV(head):
		return csvFormat
	case looksLikeAiken(head):
		return aikenFormat
	case looksLikeTable(head):
		return csvFormat
	default:
		return giftFormat
	}
}

// looksLikeCSV takes a column of questions as enough, so that a file with no column of answers is told what it lacks.
func looksLikeCSV(head string) bool {
	firstLine, _, hasMoreLines := strings.Cut(head, "\n")
	if hasMoreLines && giftBlock.MatchString(firstLine) {
		return false
	}
	questions := sheet.Column{Name: "question", Aliases: []string{"question text", "prompt"}, Required: true}
	return hasHeader(head, questions) || hasHeader(head, columns...)
}

// looksLikeTable catches a sheet whose headings are not known, so that it is told what it lacks and is not read as GIFT.
func looksLikeTable(head string) bool {
	if giftBlock.MatchString(head) {
		return false
	}
	hasSeparators := !strings.Contains(head, "{") && tableRows.MatchString(head)
	return hasSeparators || hasHeader(head, columns[answerColumn])
}

func hasHeader(text string, wanted ...sheet.Column) bool {
	_, err := sheet.Open(strings.NewReader(text), "", wanted...)
	return !errors.Is(err, sheet.ErrNoHeader)
}

// looksLikeAiken weighs Aiken's keys and options against GIFT's answer blocks.
func looksLikeAiken(head string) bool {
	var keys, options int
	for _, line := range splitAiken(head) {
		if line.isKey {
			keys++
		} else if line.letter != 0 {
			options++
		}
	}
	blocks := len(giftBlock.FindAllStringIndex(head, -1))
	if blocks == 0 && options > 1 {
		return true
	}
	return keys > blocks
}
