// Package roster reads a school's list of learners into requests to enrol them.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
)

// rowsMax bounds a roster.
const rowsMax = 200_000

const (
	idColumn = iota
	anyNameColumn
	fullNameColumn
	nameColumn
	givenNameColumn
	familyNameColumn
	emailColumn
	localeColumn
	zoneColumn
	groupColumn
	goalsColumn
	interestsColumn
	startColumn
)

// A roster needs one of these columns at least.
var (
	names       = []string{"name", "learner name", "student name"}
	fullNames   = []string{"full name", "display name"}
	givenNames  = []string{"first name", "given name", "forename", "first names", "given names"}
	familyNames = []string{"last name", "family name", "surname"}
)

var columns = []sheet.Column{
	idColumn: {
		Name:     "learnerId",
		Aliases:  []string{"learner", "student id", "user id", "id", "username", "id number", "email", "email address"},
		Required: true,
	},
	anyNameColumn:    {Name: "name", Aliases: slices.Concat(names, fullNames, givenNames, familyNames), Required: true},
	fullNameColumn:   {Name: "full name", Aliases: fullNames},
	nameColumn:       {Name: "name", Aliases: names},
	givenNameColumn:  {Name: "first name", Aliases: givenNames},
	familyNameColumn: {Name: "last name", Aliases: familyNames},
	emailColumn:      {Name: "email", Aliases: []string{"email address", "mail", "student email", "learner email"}},
	localeColumn:     {Name: "locale", Aliases: []string{"language", "lang"}},
	zoneColumn:       {Name: "timeZone", Aliases: []string{"zone", "tz"}},
	groupColumn:      {Name: "group", Aliases: []string{"class", "cohort", "group1"}},
	goalsColumn:      {Name: "goals", Aliases: []string{"goal"}},
	interestsColumn:  {Name: "interests"},
	startColumn:      {Name: "startsAt", Aliases: []string{"start", "start date", "starts"}, HoldsDates: true},
}

// Roster is a file's rows, good and bad.
type Roster struct {
	Rows []Row
	// IDColumn is the column that gave the ids, and Unread are those that gave nothing.
	IDColumn string
	Unread   []string
	// Notes tell of sheets that are not read, and of later tables whose ids are in another column.
	Notes []string
}

// Row is one learner's line. It has either a Request or a Problem.
type Row struct {
	sheet.Position
	ID, Name, Email string
	// Empty names the fields for which the row gives nothing, because the cell is empty or the file lacks the column.
	// They are among email, group, goals, startsAt, locale, timeZone and interests.
	Empty   []string
	Request []byte
	Problem string
}

// Read checks each row as the service would. Of the course it needs only the goals' ids.
func Read(file io.Reader, encoding string, c *course.Course) (*Roster, error) {
	rows, err := sheet.Open(file, encoding, columns...)
	if err != nil {
		return nil, err
	}
	roster := new(Roster)
	if err := roster.readRows(rows, c); err != nil {
		return nil, err
	}
	if len(roster.Rows) == 0 {
		return nil, errors.New("there are no learners below the header")
	}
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

// readRows drops a row that repeats an earlier one, and refuses one that contradicts it.
func (r *Roster) readRows(file *sheet.Reader, c *course.Course) error {
	var table *sheet.Table
	firstByID := map[string]Row{}
	for len(r.Rows) <= rowsMax {
		cells, err := file.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if bad, ok := errors.AsType[*sheet.RowError](err); ok {
			r.Rows = append(r.Rows, Row{Position: bad.Position, Problem: bad.Reason})
			continue
		}
		if err != nil {
			return err
		}
		if cells.Table != table {
			table = cells.Table
			r.describe(table)
		}
		row := readRow(cells, c)
		earlier, repeated := firstByID[row.ID]
		switch {
		case row.Problem != "":
			// A bad row does not claim its id.
		case !repeated:
			firstByID[row.ID] = row
		case bytes.Equal(earlier.Request, row.Request) && earlier.Email == row.Email:
			continue
		default:
			row.Request = nil
			row.Problem = fmt.Sprintf("%s has the same id, with other details", earlier.Position)
		}
		r.Rows = append(r.Rows, row)
	}
	return fmt.Errorf("a roster may have at most %d rows; split it", rowsMax)
}
