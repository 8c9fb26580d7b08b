package api

import (
	"net/http"

	"stepwell/d1"
	"stepwell/domain/cohort"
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

// reportPlace is the cursor of report.csv. Later parts keep the version of the first, and so its columns.
type reportPlace struct {
	Number  int64
	Version int
}

func (e *Edge) reportSheet(r request) (wire.Reply, error) {
	newest, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	query := r.URL.Query()
	after := reportPlace{Version: newest.Version}
	if err := paging.ReadPart(query, &after); err != nil {
		return wire.Reply{}, err
	}
	if after.Version < 1 || after.Version > newest.Version {
		return wire.Reply{}, paging.ForeignPart()
	}
	c, err := e.Catalog.Load(r.Context(), newest.ID, after.Version)
	if err != nil {
		return wire.Reply{}, err
	}
	heading := view.ReportHeading(c)
	limit := max(1, reportCellsMax/len(heading))
	learners, err := e.DB.Learners(r.Context(), d1.LearnerQuery{Course: c.ID, AfterNumber: after.Number, Limit: limit + 1})
	if err != nil {
		return wire.Reply{}, err
	}
	part := paging.Of(learners, limit, func(l cohort.Learner) any { return reportPlace{Number: l.Number, Version: c.Version} })

	var file spreadsheet.Sheet
	if paging.IsFirst(query) {
		file.WriteString("\uFEFF") // Without this mark, Excel reads UTF-8 as the system's code page.
		file.Add(heading...)
	}
	for _, learner := range part.Items {
		file.Add(view.ReportRow(c, learner)...)
	}
	return sheetReply(&file, "report.csv", part.Next), nil
}

func (e *Edge) answersSheet(r request) (wire.Reply, error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return wire.Reply{}, err
	}
	query := r.URL.Query()
	var after d1.LedgerPlace
	if err := paging.ReadPart(query, &after); err != nil {
		return wire.Reply{}, err
	}
	ledgers, next, err := e.DB.Ledgers(r.Context(), r.course(), after, answerPiecesMax)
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
		rest = paging.Cursor(next)
	}
	return sheetReply(&file, "answers.csv", rest), nil
}

func sheetReply(file *spreadsheet.Sheet, name string, rest *string) wire.Reply {
	return wire.Reply{Status: http.StatusOK, Body: file.String(), MediaType: "text/csv; charset=utf-8", FileName: name, Rest: rest}
}
