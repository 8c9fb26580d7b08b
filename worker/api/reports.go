package api

import (
	"context"
	"net/http"

	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/spreadsheet"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// These bound one part of a file.
const (
	reportCellsMax  = 30_000
	answerPiecesMax = 8000
)

// sheetPlace is the cursor of a file with a row for each learner. Later parts keep the version of the first, and so its columns.
type sheetPlace struct {
	Number  int64
	Version int
	// Group is the one that the first part was asked for, since later ones have only the cursor.
	Group string `json:",omitempty"`
}

// learnerSheet is a file with a row for each learner.
type learnerSheet struct {
	name    string
	heading func(*course.Course) []string
	row     func(*course.Course, cohort.Learner) []string
}

var (
	reportFile    = learnerSheet{"report.csv", view.ReportHeading, view.ReportRow}
	gradebookFile = learnerSheet{"gradebook.csv", view.GradebookHeading, view.GradebookRow}
)

func reportSheet(e *Edge, r request) (wire.Reply, error) {
	return sheetPart(e, r, reportFile, e.DB.People().Learners)
}

func gradebookSheet(e *Edge, r request) (wire.Reply, error) {
	read := func(ctx context.Context, q d1.LearnerQuery) ([]cohort.Learner, error) {
		return gradedLearners(ctx, e, q)
	}
	return sheetPart(e, r, gradebookFile, read)
}

type learnerSource func(context.Context, d1.LearnerQuery) ([]cohort.Learner, error)

func sheetPart(e *Edge, r request, sheet learnerSheet, read learnerSource) (wire.Reply, error) {
	c, after, err := readSheetPlace(e, r)
	if err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.caller.GroupsWithin(after.Group)
	if err != nil {
		return wire.Reply{}, err
	}
	// Each learner's summary is read whole, whichever of its cells the file has.
	limit := max(1, reportCellsMax/(len(view.ReportHeading(c))+len(c.Tasks)))
	learners, err := read(r.Context(), d1.LearnerQuery{Course: c.ID, Groups: groups, AfterNumber: after.Number, Limit: limit + 1})
	if err != nil {
		return wire.Reply{}, err
	}
	part := paging.Of(learners, limit, func(l cohort.Learner) any { return sheetPlace{l.Number, c.Version, after.Group} })

	var file spreadsheet.Sheet
	if paging.IsFirst(r.URL.Query()) {
		file.WriteString("\uFEFF") // Without this mark, Excel reads UTF-8 as the system's code page.
		file.Add(sheet.heading(c)...)
	}
	for _, learner := range part.Items {
		file.Add(sheet.row(c, learner)...)
	}
	return sheetReply(&file, sheet.name, part.Next), nil
}

func readSheetPlace(e *Edge, r request) (*course.Course, sheetPlace, error) {
	newest, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return nil, sheetPlace{}, err
	}
	query := r.URL.Query()
	after := sheetPlace{Version: newest.Version, Group: query.Get("group")}
	if err := paging.ReadPart(query, &after); err != nil {
		return nil, after, err
	}
	if after.Version < 1 || after.Version > newest.Version {
		return nil, after, paging.ForeignPart()
	}
	c, err := e.Catalog.Load(r.Context(), newest.ID, after.Version)
	return c, after, err
}

// answersPlace is the cursor of answers.csv.
type answersPlace struct {
	d1.LedgerPlace
	Group string `json:",omitempty"`
}

func answersSheet(e *Edge, r request) (wire.Reply, error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return wire.Reply{}, err
	}
	query := r.URL.Query()
	after := answersPlace{Group: query.Get("group")}
	if err := paging.ReadPart(query, &after); err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.caller.GroupsWithin(after.Group)
	if err != nil {
		return wire.Reply{}, err
	}
	wanted := d1.LedgerQuery{Course: r.course(), Groups: groups, After: after.LedgerPlace, Pieces: answerPiecesMax}
	ledgers, next, err := e.DB.Ledgers(r.Context(), wanted)
	if err != nil {
		return wire.Reply{}, err
	}

	var file spreadsheet.Sheet
	if paging.IsFirst(query) {
		file.Add(view.AnswersHeading()...)
	}
	for _, ledger := range ledgers {
		for _, row := range view.AnswerRows(ledger) {
			file.Add(row...)
		}
	}
	var rest *string
	if next != nil {
		rest = paging.Cursor(answersPlace{*next, after.Group})
	}
	return sheetReply(&file, "answers.csv", rest), nil
}

func sheetReply(file *spreadsheet.Sheet, name string, rest *string) wire.Reply {
	return wire.Reply{Status: http.StatusOK, Body: file.String(), MediaType: "text/csv; charset=utf-8", FileName: name, Rest: rest}
}
