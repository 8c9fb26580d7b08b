// Package roster reads a school's list of learners into requests to enrol them.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
)

// rowsMax bounds a roster.
const rowsMax = 200_000

const (
	idColumn = iota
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

var columns = []sheet.Column{
	idColumn: {
		Name:     "learnerId",
		Aliases:  []string{"learner", "student id", "user id", "id", "username", "id number", "email", "email address"},
		Required: true,
	},
	nameColumn:       {Name: "name", Aliases: []string{"full name", "learner name", "student name", "display name"}},
	givenNameColumn:  {Name: "first name", Aliases: []string{"given name", "forename"}},
	familyNameColumn: {Name: "last name", Aliases: []string{"family name", "surname"}},
	emailColumn:      {Name: "email", Aliases: []string{"email address", "mail", "student email", "learner email"}},
	localeColumn:     {Name: "locale", Aliases: []string{"language", "lang"}},
	zoneColumn:       {Name: "timeZone", Aliases: []string{"zone", "tz"}},
	groupColumn:      {Name: "group", Aliases: []string{"class", "cohort", "group1"}},
	goalsColumn:      {Name: "goals", Aliases: []string{"goal"}},
	interestsColumn:  {Name: "interests"},
	startColumn:      {Name: "startsAt", Aliases: []string{"start", "start date", "starts"}},
}

// Roster is a file's rows, good and bad.
type Roster struct {
	Rows []Row
	// IDColumn is the column that gave the ids, and Unread are those that gave nothing.
	IDColumn string
	Unread   []string
}

// Row is one learner's line. It has either a Request or a Problem.
type Row struct {
	Line            int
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
	hasNames := rows.Place(nameColumn) >= 0 || rows.Place(givenNameColumn) >= 0 || rows.Place(familyNameColumn) >= 0
	if !hasNames {
		return nil, fmt.Errorf(`line %d: there is no column "name", nor "first name" and "last name"`, rows.HeaderLine)
	}
	roster := &Roster{IDColumn: rows.Header[rows.Place(idColumn)]}
	for _, place := range rows.Others() {
		roster.Unread = append(roster.Unread, rows.Header[place])
	}
	roster.Rows, err = readRows(rows, c)
	if err != nil {
		return nil, err
	}
	return roster, nil
}

// readRows drops a row that repeats an earlier one, and refuses one that contradicts it.
func readRows(file *sheet.Reader, c *course.Course) ([]Row, error) {
	var rows []Row
	firstByID := map[string]Row{}
	for len(rows) <= rowsMax {
		cells, err := file.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if bad, ok := errors.AsType[*sheet.RowError](err); ok {
			rows = append(rows, Row{Line: bad.Line, Problem: bad.Reason})
			continue
		}
		if err != nil {
			return nil, err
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
			row.Problem = fmt.Sprintf("line %d has the same id, with other details", earlier.Line)
		}
		rows = append(rows, row)
	}
	return nil, fmt.Errorf("a roster may have at most %d rows; split it", rowsMax)
}
