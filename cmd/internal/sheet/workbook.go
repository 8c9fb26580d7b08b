package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/xuri/excelize/v2"
)

// workbookBytesMax bounds a workbook, both packed and unpacked, since it is read into memory. A roster of the largest size takes half of it.
const workbookBytesMax = 100 << 20

const zipSignature = "PK\x03\x04"

// IsWorkbook reports whether a file starts as an .xlsx workbook does.
func IsWorkbook(start []byte) bool { return bytes.HasPrefix(start, []byte(zipSignature)) }

// openWorkbook makes a section of each visible sheet that has a header, and a note of each other sheet that holds something.
func (r *Reader) openWorkbook(file io.Reader) error {
	sheets, err := readWorkbook(file)
	if err != nil {
		return err
	}
	var nearest *Table
	for _, each := range sheets {
		first := r.wanted.likeliestHeader(&recordList{rest: each.records})
		switch {
		case first == nil, each.hidden && first.fault != "":
			continue
		case each.hidden:
			r.Notes = append(r.Notes, Note{Position: first.Position, Text: "the sheet is hidden, and is not read"})
			continue
		case first.fault != "":
			text := "the sheet is not read, since its header " + first.fault
			r.Notes = append(r.Notes, Note{Position: first.Position, Text: text, LeftOut: first.found > 0 && len(first.Header) > 1})
		default:
			const tooWide = "give the column a heading, or clear the cell"
			r.sections = append(r.sections, section{source: &recordList{rest: each.records}, first: first, tooWide: tooWide})
		}
		if nearest == nil || first.beats(nearest) {
			nearest = first
		}
	}
	r.Likeliest = nearest
	switch {
	case len(r.sections) > 0:
		r.Likeliest = r.sections[0].first
		return nil
	case nearest == nil:
		return fmt.Errorf("%w: the workbook's visible sheets are empty", ErrNoHeader)
	}
	return nearest.check()
}

// worksheet is one sheet of a workbook. Its records leave out no row, so that row n is records[n-1].
type worksheet struct {
	hidden  bool
	records []record
}

// recordList is a source whose records are in memory.
type recordList struct{ rest []record }

func (l *recordList) read() (record, error) {
	if len(l.rest) == 0 {
		return record{}, io.EOF
	}
	next := l.rest[0]
	l.rest = l.rest[1:]
	return next, nil
}

func readWorkbook(file io.Reader) ([]worksheet, error) {
	book, err := unpack(file)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	cells, err := newCellReader(book)
	if err != nil {
		return nil, fmt.Errorf("the workbook is damaged: %w", err)
	}
	var sheets []worksheet
	for _, name := range book.GetSheetList() {
		each, err := cells.readSheet(name)
		if err != nil {
			return nil, fmt.Errorf("the sheet %q cannot be read: %w", name, err)
		}
		sheets = append(sheets, each)
	}
	return sheets, nil
}

func unpack(file io.Reader) (*excelize.File, error) {
	packed, err := io.ReadAll(io.LimitReader(file, workbookBytesMax+1))
	if err != nil {
		return nil, err
	}
	if err := checkArchive(packed); err != nil {
		return nil, err
	}
	// With the two limits alike, no part of a roster is unpacked to a temporary file.
	limits := excelize.Options{UnzipSizeLimit: workbookBytesMax, UnzipXMLSizeLimit: workbookBytesMax}
	book, err := excelize.OpenReader(bytes.NewReader(packed), limits)
	if err != nil {
		return nil, fmt.Errorf("the workbook is damaged: %w", err)
	}
	return book, nil
}

// checkArchive gives a reason of its own for each file that the library would refuse with a bare error.
func checkArchive(packed []byte) error {
	errTooLarge := fmt.Errorf("a workbook may have at most %d MB when it is unpacked; split it, or save it as CSV", workbookBytesMax>>20)
	if len(packed) > workbookBytesMax {
		return errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return fmt.Errorf("the workbook is damaged: %w", err)
	}
	var unpacked uint64
	var hasWorkbook bool
	for _, part := range archive.File {
		unpacked += part.UncompressedSize64
		hasWorkbook = hasWorkbook || workbookPart.MatchString(part.Name)
	}
	switch {
	case unpacked > workbookBytesMax:
		return errTooLarge
	case !hasWorkbook:
		return errors.New("this is a document, an archive or a workbook of another kind; save it as .xlsx, CSV or plain text")
	}
	return nil
}

var workbookPart = regexp.MustCompile(`(?i)workbook\d*\.xml$`)

func (c *cellReader) readSheet(name string) (worksheet, error) {
	visible, err := c.book.GetSheetVisible(name)
	if err != nil {
		return worksheet{}, err
	}
	rows, err := c.book.GetRows(name, excelize.Options{RawCellValue: true})
	if err != nil {
		return worksheet{}, err
	}
	// GetRows ends quietly where a sheet is damaged, while this call parses all of it.
	merges, err := c.book.GetMergeCells(name, true)
	if err != nil && isWorksheet(err, name) {
		return worksheet{}, err
	}
	records := make([]record, len(rows))
	for i, stored := range rows {
		records[i], err = c.readRow(Position{Sheet: name, Line: i + 1}, stored)
		if err != nil {
			return worksheet{}, err
		}
	}
	for _, merge := range merges {
		if err := fillMerged(records, merge); err != nil {
			return worksheet{}, err
		}
	}
	return worksheet{hidden: !visible, records: records}, nil
}

// isWorksheet tells the error of a damaged sheet from that of a sheet which is a chart, for which the library has no type.
func isWorksheet(err error, name string) bool {
	return err.Error() != fmt.Sprintf("sheet %s is not a worksheet", name)
}

// fillMerged gives a merged cell's value to each row that it spans, in its first column, as a group or a category is often written.
func fillMerged(records []record, merge excelize.MergeCell) error {
	left, top, err := excelize.CellNameToCoordinates(merge.GetStartAxis())
	if err != nil {
		return err
	}
	right, bottom, err := excelize.CellNameToCoordinates(merge.GetEndAxis())
	if err != nil {
		return err
	}
	if top > len(records) || left > len(records[top-1].cells) {
		return nil
	}
	value := records[top-1].cells[left-1]
	valueKind := records[top-1].kinds[left-1]
	for line := top; line <= min(bottom, len(records)); line++ {
		row := &records[line-1]
		for column := left; column <= min(right, len(row.cells)); column++ {
			row.set(column-1, "", textKind)
		}
		if line == top || len(withoutEmptyEnd(row.cells)) > 0 {
			row.set(left-1, value, valueKind)
		}
	}
	return nil
}

func (r *record) set(place int, cell string, holds kind) {
	for len(r.cells) <= place {
		r.cells = append(r.cells, "")
		r.kinds = append(r.kinds, textKind)
	}
	r.cells[place] = cell
	r.kinds[place] = holds
}
