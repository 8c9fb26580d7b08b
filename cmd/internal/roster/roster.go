// Package roster reads a school's list of learners into requests to enrol them.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
)

// rowsMax bounds a roster.
const rowsMax = 200_000

// Options say how to read a roster. None is needed for most.
type Options struct {
	Encoding string `json:"encoding"`
	// Columns gives the heading of the column for some of the [Fields], or "" for a field that is not to be read.
	Columns map[string]string `json:"columns"`
}

// Roster is a file's rows, good and bad.
type Roster struct {
	Rows []Row
	// Headings are those of the first table.
	Headings []Heading
	// IDColumn is the column that gave the ids, and Unread are those that gave nothing.
	IDColumn string
	Unread   []string
	// PassedOver are the rows that are about nobody, such as a gradebook's points possible.
	PassedOver []sheet.Position
	// Notes tell of sheets that are not read, and of ids that are from another column.
	Notes []string
}

// Row is one learner's line. It has either a Request or a Problem.
type Row struct {
	sheet.Position
	ID, Name, Email, Group string
	Request                []byte
	Problem                string

	// byAddress says that the row's cell for an id is empty, so that its address stands in.
	byAddress bool
}

// Read checks each row as the service would. Of the course it needs only the goals' ids.
// With an error, it may still return a roster that has headings, from which a person can choose the columns.
func Read(file io.Reader, c *course.Course, options Options) (*Roster, error) {
	return read(file, c, options, 0)
}

// read is told how many lines were put before the person's own.
func read(file io.Reader, c *course.Course, options Options, linesAdded int) (*Roster, error) {
	columns, err := columnsFor(options.Columns)
	if err != nil {
		return nil, err
	}
	rows, err := sheet.Open(file, options.Encoding, columns...)
	roster := new(Roster)
	if header := rows.Likeliest; header != nil {
		roster.Headings = headingsOf(header)
	}
	if err != nil {
		return roster, err
	}
	if err := roster.readRows(rows, c, linesAdded); err != nil {
		return roster, err
	}
	if len(roster.Rows) == 0 {
		return roster, errors.New("there are no learners below the header")
	}
	roster.judgeMissingIDs()
	for _, note := range rows.Notes {
		if note.LeftOut {
			roster.Rows = append(roster.Rows, Row{Position: note.Position, Problem: note.Text})
		} else {
			roster.Notes = append(roster.Notes, fmt.Sprintf("%s: %s", note.Position, note.Text))
		}
	}
	return roster, nil
}

// describe records which of a table's columns give the ids, and which give nothing.
func (r *Roster) describe(table *sheet.Table) {
	heading := table.Header[table.Place(idColumn)]
	r.IDColumn = cmp.Or(r.IDColumn, heading)
	if sheet.Fold(heading) != sheet.Fold(r.IDColumn) {
		r.Notes = append(r.Notes, fmt.Sprintf("%s: the ids of this table are from the column %q", table.Position, heading))
	}
	for _, place := range table.Others() {
		if !slices.Contains(r.Unread, table.Header[place]) {
			r.Unread = append(r.Unread, table.Header[place])
		}
	}
}

func (r *Roster) readRows(file *sheet.Reader, c *course.Course, linesAdded int) error {
	var table *sheet.Table
	firstByID := map[string]Row{}
	for len(r.Rows)+len(r.PassedOver) <= rowsMax {
		cells, err := file.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if bad, ok := errors.AsType[*sheet.RowError](err); ok {
			bad.Line -= linesAdded
			r.Rows = append(r.Rows, Row{Position: bad.Position, Problem: bad.Reason})
			continue
		}
		if err != nil {
			return err
		}
		cells.Position.Line -= linesAdded
		if cells.Table != table {
			table = cells.Table
			r.describe(table)
		}
		if isAboutNobody(cells) {
			r.PassedOver = append(r.PassedOver, cells.Position)
			continue
		}
		r.add(readRow(cells, c), firstByID)
	}
	return fmt.Errorf("a roster may have at most %d rows; split it", rowsMax)
}

// add drops a row that repeats an earlier one, and refuses one that contradicts it.
func (r *Roster) add(row Row, firstByID map[string]Row) {
	key := enrolment.IDKey(row.ID)
	earlier, repeated := firstByID[key]
	switch {
	case row.Problem != "":
		// A bad row does not claim its id.
	case !repeated:
		firstByID[key] = row
	case bytes.Equal(earlier.respelt(row), row.Request):
		return
	default:
		row.Request = nil
		row.Problem = fmt.Sprintf("%s has the same id, with other details", earlier.Position)
	}
	r.Rows = append(r.Rows, row)
}

// respelt returns the row's request with its id and address in the letter case that another row has them in.
func (row Row) respelt(as Row) []byte {
	spelling := []string{`"learnerId":"` + row.ID + `"`, `"learnerId":"` + as.ID + `"`}
	if strings.EqualFold(row.Email, as.Email) {
		spelling = append(spelling, `"email":"`+row.Email+`"`, `"email":"`+as.Email+`"`)
	}
	return []byte(strings.NewReplacer(spelling...).Replace(string(row.Request)))
}

// judgeMissingIDs lets addresses stand in for ids where the column is not in use, or is Moodle's, which is optional.
// Elsewhere an empty cell is a slip, and the learner would be enrolled a second time once it is mended.
func (r *Roster) judgeMissingIDs() {
	hasOwnID := func(row Row) bool { return row.ID != "" && !row.byAddress }
	allowed := sheet.Fold(r.IDColumn) == "idnumber" || !slices.ContainsFunc(r.Rows, hasOwnID)
	if allowed && slices.ContainsFunc(r.Rows, func(row Row) bool { return row.byAddress }) {
		r.Notes = append(r.Notes, fmt.Sprintf("where the column %q is empty, the e-mail address is the id", r.IDColumn))
	}
	for i := range r.Rows {
		if row := &r.Rows[i]; row.byAddress && !allowed {
			row.ID = ""
			row.Request = nil
			row.Problem = "learnerId: must not be empty"
		}
	}
}
