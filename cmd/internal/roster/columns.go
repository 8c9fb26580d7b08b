package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"stepwell/cmd/internal/sheet"
)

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
	columnCount
)

// field is something that a roster can say of a learner.
type field struct {
	// name is what a person calls it when they choose its column.
	name   string
	column int
	// headings are those that it is found by. If a table has several, the earliest in the list is read.
	headings []string
}

// A column that is headed only "name" may hold a part of the name, so it is read apart from one that is known to hold it all.
var fields = []field{
	{"learnerId", idColumn, []string{
		"learnerId", "learner", "student id", "user id", "id", "username", "id number",
		"student number", "sis user id", "matrikelnummer", "mssv", "mã sinh viên", "mã học sinh", "логин",
	}},
	{"name", nameColumn, []string{"name", "learner name", "student name", "student", "nom", "nombre", "имя"}},
	{"name", fullNameColumn, []string{"full name", "display name", "họ và tên", "họ tên", "фио"}},
	{"firstName", givenNameColumn, []string{
		"first name", "given name", "forename", "first names", "given names", "student first", "student first middle", "vorname", "prénom",
	}},
	{"lastName", familyNameColumn, []string{"last name", "family name", "surname", "student last", "nachname", "apellidos", "фамилия"}},
	{"email", emailColumn, []string{
		"email", "email address", "mail", "student email", "learner email",
		"e-mail-adresse", "adresse e-mail", "correo electrónico", "электронная почта", "почта",
	}},
	{"locale", localeColumn, []string{"locale", "language", "lang"}},
	{"timeZone", zoneColumn, []string{"timeZone", "zone", "tz"}},
	{"group", groupColumn, []string{"group", "class", "cohort", "group1", "groups", "section", "gruppe", "gruppen", "lớp", "группа"}},
	{"goals", goalsColumn, []string{"goals", "goal"}},
	{"interests", interestsColumn, []string{"interests"}},
	{"startsAt", startColumn, []string{"startsAt", "start", "start date", "starts"}},
}

// Fields returns the names of the fields whose columns can be chosen.
func Fields() []string {
	var names []string
	for _, f := range fields {
		names = append(names, f.name)
	}
	return slices.Compact(names)
}

// columnsFor returns the columns to look for. Chosen has the headings that a person gave for some fields, or "" to leave a field out.
func columnsFor(chosen map[string]string) ([]sheet.Column, error) {
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.Contains(Fields(), name) {
			return nil, fmt.Errorf("%q is not a field of a roster, which has %s", name, strings.Join(Fields(), ", "))
		}
	}
	headings := make([][]string, columnCount)
	for _, f := range fields {
		headings[f.column] = f.headingsGiven(chosen)
	}
	// With no column of ids, the addresses serve.
	if chosen["learnerId"] == "" {
		headings[idColumn] = append(headings[idColumn], headings[emailColumn]...)
	}
	// A roster needs one of these at least.
	headings[anyNameColumn] = slices.Concat(
		headings[nameColumn], headings[fullNameColumn], headings[givenNameColumn], headings[familyNameColumn])

	columns := make([]sheet.Column, columnCount)
	for i, names := range headings {
		if len(names) > 0 {
			columns[i] = sheet.Column{Name: names[0], Aliases: names[1:]}
		}
	}
	for _, f := range fields {
		columns[f.column].Required = chosen[f.name] != "" && len(headings[f.column]) > 0
	}
	columns[idColumn].Required = true
	columns[anyNameColumn].Required = true
	columns[startColumn].HoldsDates = true
	return columns, nil
}

// headingsGiven returns the heading that was chosen for a field, or else its usual ones that no other field was given.
func (f field) headingsGiven(chosen map[string]string) []string {
	heading, isChosen := chosen[f.name]
	switch {
	case isChosen && (heading == "" || f.column == fullNameColumn):
		return nil
	case isChosen:
		return []string{heading}
	}
	isTaken := func(usual string) bool {
		for name, heading := range chosen {
			// One column of addresses may give the ids too.
			if sheet.Fold(heading) == sheet.Fold(usual) && (name != "learnerId" || f.column != emailColumn) {
				return true
			}
		}
		return false
	}
	return slices.DeleteFunc(slices.Clone(f.headings), isTaken)
}

// Heading is a column of a roster, and the field that it was taken for, if any.
type Heading struct {
	Name  string `json:"name"`
	Field string `json:"field,omitempty"`
}

// headingsOf names a column of addresses for its addresses, even if it gives the ids too.
func headingsOf(table *sheet.Table) []Heading {
	var headings []Heading
	for place, name := range table.Header {
		heading := Heading{Name: name}
		for _, f := range fields {
			if table.Place(f.column) == place {
				heading.Field = f.name
			}
		}
		if name != "" {
			headings = append(headings, heading)
		}
	}
	return headings
}
