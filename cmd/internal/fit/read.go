package fit

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
)

// These are the limits on a log. A fit takes about 100 bytes an answer.
const (
	answersMax   = 20_000_000
	itemsMax     = 1_000_000
	skillsMax    = 50 // This is for one answer.
	cellBytesMax = 4096
	badRowsShown = 20
)

const (
	learnerColumn = iota
	itemColumn
	skillsColumn
	correctColumn
)

var columns = []sheet.Column{
	learnerColumn: {Name: "learner", Aliases: []string{"learnerId", "user", "userId", "student", "studentId"}, Required: true},
	itemColumn:    {Name: "item", Aliases: []string{"itemId", "question", "questionId", "problemId"}, Required: true},
	skillsColumn:  {Name: "skills", Aliases: []string{"skill", "skillId", "indicators", "indicator"}, Required: true},
	correctColumn: {Name: "correct", Required: true},
}

// Read takes CSV, plain or gzipped. It refuses a file with any bad row, since later answers depend on earlier ones.
func Read(file io.Reader, encoding string) (*Log, error) {
	rows, err := sheet.Open(file, encoding, columns...)
	if err != nil {
		return nil, err
	}
	r := reader{itemPlaces: map[itemKey]int32{}, learnerPlaces: map[string]int{}}
	var bad []error
	for len(bad) < badRowsShown {
		err := r.readRow(rows)
		if errors.Is(err, io.EOF) {
			break
		}
		if sheet.IsRowError(err) {
			bad = append(bad, err)
		} else if err != nil {
			return nil, err
		}
	}
	switch {
	case len(bad) == badRowsShown:
		return nil, errors.Join(append(bad, errors.New("and perhaps more"))...)
	case len(bad) > 0:
		return nil, errors.Join(bad...)
	case r.answers == 0:
		return nil, errors.New("there are no answers below the header")
	}
	return &r.log, nil
}

// reader builds a log row by row.
type reader struct {
	log           Log
	answers       int32
	itemPlaces    map[itemKey]int32
	learnerPlaces map[string]int
}

// itemKey holds the two cells that describe an item.
type itemKey struct{ id, skills string }

func (r *reader) readRow(rows *sheet.Reader) error {
	row, err := rows.Read()
	if err != nil {
		return err
	}
	if err := checkCells(row); err != nil {
		return err
	}
	right, known := parseCorrect(row.Get(correctColumn))
	if !known {
		return badRow(row, "correct must be 0 or 1, not %.40q", row.Get(correctColumn))
	}
	if r.answers == answersMax {
		return fmt.Errorf("%s: a log may have at most %d answers", row.Position, answersMax)
	}
	item, err := r.item(row)
	if err != nil {
		return err
	}
	l := r.learner(row.Get(learnerColumn))
	l.answers = append(l.answers, answer{place: r.answers, item: item, right: right})
	r.answers++
	return nil
}

func badRow(row sheet.Row, format string, args ...any) error {
	return &sheet.RowError{Position: row.Position, Reason: fmt.Sprintf(format, args...)}
}

func checkCells(row sheet.Row) error {
	for i, column := range columns {
		cell := row.Get(i)
		if cell == "" && i != skillsColumn {
			return badRow(row, "%s is empty", column.Name)
		}
		if len(cell) > cellBytesMax {
			return badRow(row, "%s may have at most %d bytes", column.Name, cellBytesMax)
		}
	}
	return nil
}

// parseCorrect knows the ways in which spreadsheets and scripts write a 0 or a 1.
func parseCorrect(cell string) (right, known bool) {
	switch strings.ToLower(cell) {
	case "1", "true", "yes", "y":
		return true, true
	case "0", "false", "no", "n":
		return false, true
	}
	// A spreadsheet may have formatted the number, as in 1,00 or 1.00E+00.
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil {
		return false, false
	}
	return number == 1, number == 0 || number == 1
}

// item returns the index of a row's item, and adds the item to the log if it is new.
func (r *reader) item(row sheet.Row) (int32, error) {
	key := itemKey{id: row.Get(itemColumn), skills: row.Get(skillsColumn)}
	if place, seen := r.itemPlaces[key]; seen {
		return place, nil
	}
	item := course.Metadata{ID: key.id}
	for _, skill := range sheet.SplitList(key.skills, ";") {
		if !slices.Contains(item.Indicators, skill) {
			item.Indicators = append(item.Indicators, skill)
		}
	}
	if len(item.Indicators) > skillsMax {
		return 0, badRow(row, "an answer may have at most %d skills", skillsMax)
	}
	if len(r.log.items) == itemsMax {
		return 0, fmt.Errorf("%s: a log may have at most %d items", row.Position, itemsMax)
	}
	place := int32(len(r.log.items))
	r.itemPlaces[key] = place
	r.log.items = append(r.log.items, item)
	return place, nil
}

// learner returns the learner with an id, and adds them to the log if they are new.
func (r *reader) learner(id string) *learner {
	place, seen := r.learnerPlaces[id]
	if !seen {
		place = len(r.log.learners)
		r.learnerPlaces[id] = place
		r.log.learners = append(r.log.learners, learner{id: id})
	}
	return &r.log.learners[place]
}
