package api

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/spreadsheet"
)

// The size of one part of a file.
const (
	reportCellsMax  = 30_000
	answerPiecesMax = 8000
)

var reportColumns = []string{
	"learnerId", "name", "group", "status", "nextAction", "currentTaskId", "enrolledAt", "lastActiveAt", "lastReviewAt", "concerns",
}

func (e *Edge) report(r request) (Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return Reply{}, err
	}
	// Later parts keep the version of the first, and so its columns.
	after := struct {
		Number  int64
		Version int
	}{Version: c.Version}
	if err := readPart(r.URL.Query(), &after); err != nil {
		return Reply{}, err
	}
	if after.Version < 1 || after.Version > c.Version {
		return Reply{}, fault.Field("after", fault.Malformed, "must come from the part before")
	}
	if c, err = e.Catalog.Version(r.Context(), c.ID, after.Version); err != nil {
		return Reply{}, err
	}
	heading := reportHeading(c)
	limit := max(1, reportCellsMax/len(heading))
	learners, err := e.DB.Learners(r.Context(), d1.LearnerQuery{Course: c.ID, AfterNumber: after.Number, Limit: limit + 1})
	if err != nil {
		return Reply{}, err
	}
	var file spreadsheet.Sheet
	if r.isFirstPage() {
		file.WriteString("\uFEFF") // without it, Excel reads UTF-8 as the system's code page
		file.Add(heading...)
	}
	var rest *string
	if len(learners) > limit {
		learners, after.Number = learners[:limit], learners[limit-1].Number
		rest = cursorOf(after)
	}
	for _, l := range learners {
		file.Add(reportRow(c, l)...)
	}
	return sheetReply(&file, "report.csv", rest), nil
}

func reportHeading(c *course.Course) []string {
	heading := append([]string(nil), reportColumns...)
	for _, goal := range c.Goals {
		heading = append(heading, "goal:"+goal.ID)
	}
	for _, indicator := range c.Indicators {
		heading = append(heading, "level:"+indicator.ID)
	}
	return heading
}

func reportRow(c *course.Course, l cohort.Learner) []string {
	row := []string{
		l.ID, l.Name, l.Group, cmp.Or(l.Status, "active"), string(l.Action), l.CurrentTaskID,
		sheetTime(l.EnrolledAt), sheetTime(l.ActiveAt), sheetTime(l.ReviewedAt), strings.Join(l.Concerns, " "),
	}
	for _, goal := range c.Goals {
		cell := ""
		if progress, reviewed := l.Progress[goal.ID]; reviewed {
			cell = strconv.FormatFloat(progress, 'f', -1, 64)
		}
		row = append(row, cell)
	}
	for _, indicator := range c.Indicators {
		row = append(row, strconv.Itoa(l.Levels[indicator.ID]))
	}
	return row
}

// sheetTime writes a time as spreadsheets read one, which RFC 3339 is not.
func sheetTime(t calendar.Time) string {
	if t == 0 {
		return ""
	}
	return t.Std().Format("2006-01-02 15:04")
}

func (e *Edge) listAnswers(r request) (Reply, error) {
	var after int64
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return Reply{}, err
	}
	if err := readPart(r.URL.Query(), &after); err != nil {
		return Reply{}, err
	}
	ledgers, more, err := e.DB.Ledgers(r.Context(), r.course(), after, answerPiecesMax)
	if err != nil {
		return Reply{}, err
	}
	var file spreadsheet.Sheet
	if r.isFirstPage() {
		file.Add("learner", "item", "skills", "correct")
	}
	for _, ledger := range ledgers {
		addAnswers(&file, ledger.Learner, mastery.Live(ledger.Pieces))
	}
	var rest *string
	if more {
		rest = cursorOf(ledgers[len(ledgers)-1].Number)
	}
	return sheetReply(&file, "answers.csv", rest), nil
}

// addAnswers makes a row of each run of pieces: an answer gives one for each of its question's indicators.
func addAnswers(file *spreadsheet.Sheet, learner string, pieces []record.Evidence) {
	for len(pieces) > 0 {
		first := pieces[0]
		var skills []string
		for len(pieces) > 0 && pieces[0].At == first.At && pieces[0].QuestionID == first.QuestionID {
			skills, pieces = append(skills, pieces[0].Indicator), pieces[1:]
		}
		correct := "0"
		if first.Supports {
			correct = "1"
		}
		if first.Kind != record.Skipped {
			file.Add(learner, first.QuestionID, strings.Join(skills, ";"), correct)
		}
	}
}

func sheetReply(file *spreadsheet.Sheet, name string, rest *string) Reply {
	return Reply{Status: http.StatusOK, Body: file.String(), MediaType: "text/csv; charset=utf-8", FileName: name, Rest: rest}
}
