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

// Limits on a log. A fit takes about 100 bytes an answer.
const (
	AnswersMax   = 20_000_000
	CardsMax     = 1_000_000
	SkillsMax    = 50 // of one answer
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
	r := reader{cardPlaces: map[[2]string]int32{}, learnerPlaces: map[string]int{}}
	var bad []error
	for len(bad) < badRowsShown {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = r.add(row)
		}
		if _, spoilsOneRow := errors.AsType[*sheet.RowError](err); spoilsOneRow {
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

type reader struct {
	log           Log
	answers       int32
	cardPlaces    map[[2]string]int32
	learnerPlaces map[string]int
}

func (r *reader) add(row sheet.Row) error {
	for i, column := range columns {
		if cell := row.Get(i); cell == "" && i != skillsColumn {
			return &sheet.RowError{Line: row.Line, Reason: column.Name + " is empty"}
		} else if len(cell) > cellBytesMax {
			return &sheet.RowError{Line: row.Line, Reason: fmt.Sprintf("%s may have at most %d bytes", column.Name, cellBytesMax)}
		}
	}
	right, known := outcomes[strings.ToLower(row.Get(correctColumn))]
	if !known { // a spreadsheet may have formatted it, as in 1,00 or 1.00E+00
		number, err := strconv.ParseFloat(strings.Replace(row.Get(correctColumn), ",", ".", 1), 64)
		right, known = number == 1, err == nil && (number == 0 || number == 1)
	}
	if !known {
		return &sheet.RowError{Line: row.Line, Reason: fmt.Sprintf("correct must be 0 or 1, not %.40q", row.Get(correctColumn))}
	}
	if r.answers == AnswersMax {
		return fmt.Errorf("line %d: a log may have at most %d answers", row.Line, AnswersMax)
	}
	card, err := r.card(row)
	if err != nil {
		return err
	}
	l := r.learner(row.Get(learnerColumn))
	l.answers = append(l.answers, answer{r.answers, card, right})
	r.answers++
	return nil
}

// outcomes are the ways in which spreadsheets and scripts write a 0 or a 1.
var outcomes = map[string]bool{"1": true, "true": true, "yes": true, "y": true, "0": false, "false": false, "no": false, "n": false}

func (r *reader) card(row sheet.Row) (int32, error) {
	key := [2]string{row.Get(itemColumn), row.Get(skillsColumn)}
	if place, met := r.cardPlaces[key]; met {
		return place, nil
	}
	card := course.Metadata{ID: key[0]}
	for skill := range strings.SplitSeq(key[1], ";") {
		if skill = strings.TrimSpace(skill); skill != "" && !slices.Contains(card.Indicators, skill) {
			card.Indicators = append(card.Indicators, skill)
		}
	}
	if len(card.Indicators) > SkillsMax {
		return 0, &sheet.RowError{Line: row.Line, Reason: fmt.Sprintf("an answer may have at most %d skills", SkillsMax)}
	}
	if len(r.log.cards) == CardsMax {
		return 0, fmt.Errorf("line %d: a log may have at most %d items", row.Line, CardsMax)
	}
	r.cardPlaces[key] = int32(len(r.log.cards))
	r.log.cards = append(r.log.cards, card)
	return r.cardPlaces[key], nil
}

func (r *reader) learner(id string) *learner {
	place, met := r.learnerPlaces[id]
	if !met {
		place = len(r.log.learners)
		r.learnerPlaces[id] = place
		r.log.learners = append(r.log.learners, learner{id: id})
	}
	return &r.log.learners[place]
}
