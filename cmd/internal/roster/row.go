package roster

import (
	"cmp"
	"regexp"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
)

// defusedFormula matches the apostrophe that Stepwell's reports put before text that would run as a formula.
var defusedFormula = regexp.MustCompile(`(^|;)'([\s"]*[-=+@])`)

// readRow makes the request that enrols one learner.
func readRow(cells sheet.Row, c *course.Course) Row {
	get := func(column int) string {
		return visible(defusedFormula.ReplaceAllString(cells.Get(column), "$1$2"), joiners)
	}
	id, err := readID(get(idColumn), cells.IsNumber(idColumn))
	row := Row{
		Position: cells.Position,
		ID:       id,
		Name:     joinName(get(fullNameColumn), get(nameColumn), get(givenNameColumn), get(familyNameColumn)),
		Group:    get(groupColumn),
	}
	if err := cmp.Or(cells.Check(), err); err != nil {
		row.Problem = err.Error()
		return row
	}
	email, err := readEmail(get(emailColumn))
	if err != nil {
		row.Problem = "email: " + err.Error()
		return row
	}
	row.Email = email
	if row.ID == "" && email != "" {
		row.ID = email
		row.byAddress = true
	}
	zone := readZone(get(zoneColumn))
	start, err := readStart(get(startColumn), zone)
	if err != nil {
		row.Problem = "startsAt: " + err.Error()
		return row
	}
	goals := splitList(get(goalsColumn))
	interests := splitList(get(interestsColumn))
	request := encode.JSON(map[string]any{
		"learnerId": row.ID,
		"group":     row.Group,
		"goals":     goals,
		"startsAt":  nilIfZero(start),
		"profile": map[string]any{
			"name":      row.Name,
			"email":     nilIfZero(email),
			"locale":    nilIfZero(get(localeColumn)),
			"timeZone":  zone,
			"interests": interests,
		},
	})
	if _, err := enrolment.Parse(request, c); err != nil {
		row.Problem = fault.As(err).Detail
		return row
	}
	row.Request = request
	return row
}

// isAboutNobody reports whether a row has nothing in any column that is read, or is one that Canvas adds to a gradebook.
func isAboutNobody(cells sheet.Row) bool {
	filled := 0
	for column := range columnCount {
		if column != anyNameColumn && cells.Get(column) != "" {
			filled++
		}
	}
	name := cells.Get(nameColumn)
	return filled == 0 || filled == 1 && name == "Points Possible" || name == "Student, Test"
}

// nilIfZero makes an empty cell null in JSON, so that the service applies its default.
func nilIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func splitList(cell string) []string { return sheet.SplitList(cell, ";,|\n") }
