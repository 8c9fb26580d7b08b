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

// A reader calls add with each item of a text, and stops at the first error.
type reader func(text string, add func(*item) error) error

var readers = map[Format]reader{
	giftFormat:  readGIFT,
	aikenFormat: readAiken,
	xmlFormat:   readXML,
	csvFormat:   readCSV,
}

// headBytesMax is how much of a file's start is looked at to tell its format.
const headBytesMax = 256 << 10

var (
	xmlStart  = regexp.MustCompile(`(?s)^\s*(<!--.*?-->\s*)*<(\?xml|!DOCTYPE|quiz|question)\b`)
	giftBlock = regexp.MustCompile(`\{\s*([=~#}]|(T|F|TRUE|FALSE)\b)`)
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
