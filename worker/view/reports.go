package view

import (
	"cmp"
	"strconv"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
)

// ReportHeading returns the first row of report.csv.
func ReportHeading(c *course.Course) []string {
	heading := []string{
		"learnerId", "name", "group", "status", "nextAction", "currentTaskId", "enrolledAt", "lastActiveAt", "lastReviewAt", "concerns",
	}
	for _, each := range c.Goals {
		heading = append(heading, "goal:"+each.ID)
	}
	for _, each := range c.Indicators {
		heading = append(heading, "level:"+each.ID)
	}
	return heading
}

// ReportRow returns one learner's row of report.csv.
func ReportRow(c *course.Course, l cohort.Learner) []string {
	row := []string{
		l.ID,
		l.Name,
		l.Group,
		cmp.Or(l.Status, "active"),
		string(l.Action),
		l.CurrentTaskID,
		sheetTime(l.EnrolledAt),
		sheetTime(l.ActiveAt),
		sheetTime(l.ReviewedAt),
		strings.Join(l.Concerns, " "),
	}
	for _, each := range c.Goals {
		cell := ""
		if progress, reviewed := l.Progress[each.ID]; reviewed {
			cell = strconv.FormatFloat(progress, 'f', -1, 64)
		}
		row = append(row, cell)
	}
	for _, each := range c.Indicators {
		row = append(row, strconv.Itoa(l.Levels[each.ID]))
	}
	return row
}

// sheetTime writes a time in a form that spreadsheets read, which RFC 3339 is not.
func sheetTime(t calendar.Time) string {
	if t == 0 {
		return ""
	}
	return t.Std().Format("2006-01-02 15:04")
}

// AnswersHeading returns the first row of answers.csv.
func AnswersHeading() []string { return []string{"learner", "item", "skills", "correct"} }

// AnswerRows returns one learner's rows of answers.csv, which has one for each answer.
func AnswerRows(ledger cohort.Ledger) [][]string {
	var rows [][]string
	for _, answer := range ledger.Answers {
		correct := "0"
		if answer.Right {
			correct = "1"
		}
		rows = append(rows, []string{ledger.Learner, answer.Question.ID, strings.Join(answer.Question.Indicators, ";"), correct})
	}
	return rows
}
