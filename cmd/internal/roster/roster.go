// Package roster reads a school's list of learners into requests to enrol them.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
)

// RowsMax bounds a roster.
const RowsMax = 200_000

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
	emailColumn:      {Name: "email", Aliases: []string{"email address"}},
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

// Row has either a Request or a Problem.
type Row struct {
	Line            int
	ID, Name, Email string
	Request         []byte
	Problem         string
}

// Read checks each row as the service would. Of the course it needs only the goals' ids.
func Read(file io.Reader, encoding string, c *course.Course) (*Roster, error) {
	rows, err := sheet.Open(file, encoding, columns...)
	if err != nil {
		return nil, err
	}
	if max(rows.Place(nameColumn), rows.Place(givenNameColumn), rows.Place(familyNameColumn)) < 0 {
		return nil, fmt.Errorf(`line %d: there is no column "name", nor "first name" and "last name"`, rows.HeaderLine)
	}
	r := &Roster{IDColumn: rows.Header[rows.Place(idColumn)]}
	for _, place := range rows.Others() {
		r.Unread = append(r.Unread, rows.Header[place])
	}
	for first := map[string]Row{}; len(r.Rows) <= RowsMax; {
		cells, err := rows.Read()
		switch spoilt, isSpoilt := errors.AsType[*sheet.RowError](err); {
		case isSpoilt:
			r.Rows = append(r.Rows, Row{Line: spoilt.Line, Problem: spoilt.Reason})
			continue
		case errors.Is(err, io.EOF):
			return r, nil
		case err != nil:
			return nil, err
		}
		row := readRow(cells, c)
		switch earlier, repeated := first[row.ID]; {
		case row.Problem != "":
		case !repeated:
			first[row.ID] = row
		case bytes.Equal(earlier.Request, row.Request):
			continue
		default:
			row.Request, row.Problem = nil, fmt.Sprintf("line %d has the same id, with other details", earlier.Line)
		}
		r.Rows = append(r.Rows, row)
	}
	return nil, fmt.Errorf("a roster may have at most %d rows; split it", RowsMax)
}

var (
	roundedNumber = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)
	defusedCell   = regexp.MustCompile(`(^|;)'([\s"]*[-=+@])`) // as in our own reports
)

func readRow(cells sheet.Row, c *course.Course) Row {
	get := func(column int) string { return defusedCell.ReplaceAllString(cells.Get(column), "$1$2") }
	name := cmp.Or(get(nameColumn), get(givenNameColumn)+" "+get(familyNameColumn))
	row := Row{Line: cells.Line, ID: get(idColumn), Name: strings.Join(strings.Fields(name), " "), Email: get(emailColumn)}
	if roundedNumber.MatchString(row.ID) {
		row.Problem = "a spreadsheet has rounded the id; format its column as text, and fill it again"
		return row
	}
	zone := readZone(get(zoneColumn))
	start, err := readStart(get(startColumn), zone)
	if err != nil {
		row.Problem = "startsAt: " + err.Error()
		return row
	}
	request := encode.JSON(map[string]any{
		"learnerId": row.ID, "group": get(groupColumn), "goals": list(get(goalsColumn)), "startsAt": orNil(start),
		"profile": map[string]any{
			"name": row.Name, "locale": orNil(get(localeColumn)), "timeZone": zone, "interests": list(get(interestsColumn)),
		},
	})
	if _, err := enrolment.Parse(request, c); err != nil {
		row.Problem = fault.As(err).Detail
		return row
	}
	row.Request = request
	return row
}

func orNil[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

func list(cell string) (items []string) {
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(";,|\n", r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
