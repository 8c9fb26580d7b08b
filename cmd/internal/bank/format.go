package bank

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"path"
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

func detectFormat(text string, options Options) Format {
	head := text[:min(len(text), headBytesMax)]
	switch {
	case xmlStart.MatchString(head):
		return xmlFormat
	case len(options.Columns) > 0, looksLikeCSV(head):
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
	if hasEvenRows(head) {
		return true
	}
	if giftBlock.MatchString(head) {
		return false
	}
	hasSeparators := !strings.Contains(head, "{") && tableRows.MatchString(head)
	return hasSeparators || hasHeader(head, columns[answerColumn])
}

// bareHeader matches a first line of a few short names, and gives the separator between them.
var bareHeader = regexp.MustCompile(`^"?\pL[\pL\pN _#()-]{0,30}"?([,;\t])(?:"?[\pL\pN _#()-]{0,30}"?[,;\t]?){1,30}\n`)

// hasEvenRows reports whether a text starts with a header, and then rows of as many cells. Braces in those are no GIFT.
func hasEvenRows(head string) bool {
	const rowsNeeded = 3
	header := bareHeader.FindStringSubmatch(head)
	if header == nil {
		return false
	}
	rows := csv.NewReader(strings.NewReader(head))
	rows.Comma = rune(header[1][0])
	for range rowsNeeded {
		if _, err := rows.Read(); err != nil {
			return false
		}
	}
	return true
}

var (
	errBackup = errors.New("this is a Moodle backup, which is not read; export its question bank as Moodle XML")
	errQTI    = errors.New(
		"this is QTI, as Canvas and Blackboard export it, which is not read yet; export the questions as Moodle XML, GIFT or CSV",
	)
	qtiRoot = regexp.MustCompile(`(?s)^\s*(<[?!].*?>\s*)*<(\w+:)?(questestinterop|assessmentItem|assessmentTest|qti-assessment-\w+)\b`)
)

// checkPackage names an archive of questions that is not read, so that it is not taken for a broken workbook.
func checkPackage(data []byte) error {
	const tarSignatureAt = 257
	if bytes.HasPrefix(data[min(len(data), tarSignatureAt):], []byte("ustar")) && bytes.Contains(data, []byte("moodle_backup.xml")) {
		return errBackup
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil //nolint:nilerr // It is no zip, or one that the reader of workbooks will explain.
	}
	for _, file := range archive.File {
		switch path.Base(file.Name) {
		case "imsmanifest.xml", "assessment_meta.xml":
			return errQTI
		case "moodle_backup.xml":
			return errBackup
		}
	}
	return nil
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
