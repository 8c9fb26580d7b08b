package api

import (
	"strings"
	"unicode/utf8"

	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// searchRunesMax is the length of the longest address.
const searchRunesMax = 254

// readCohortPage checks that the course exists, and reads which page of it is wanted.
func readCohortPage(e *Edge, r request, after any) (limit int, err error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return 0, err
	}
	return paging.Read(r.URL.Query(), after)
}

func listLearners(e *Edge, r request) (wire.Reply, error) {
	// The cursor is the number and the need of the last learner on the page before.
	after := [2]int64{0, record.NeedMax}
	placeOf := func(l cohort.Learner) any { return [2]int64{l.Number, int64(l.Need)} }
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	query := r.URL.Query()
	order := query.Get("sort")
	if order != "" && order != "need" {
		return wire.Reply{}, fault.Field("sort", fault.Malformed, "must be need, or left out for the order of enrolment")
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	learners, err := findLearners(r, e.DB, d1.LearnerQuery{
		Course:      r.course(),
		Groups:      groups,
		ByNeed:      order == "need",
		AfterNumber: after[0],
		AfterNeed:   int(after[1]),
		Limit:       limit + 1,
	})
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(paging.Of(learners, limit, placeOf)), nil
}

// findLearners keeps to those who match the request's search, if it has one. They then come in order of enrolment.
func findLearners(r request, db d1.DB, wanted d1.LearnerQuery) ([]cohort.Learner, error) {
	search := strings.TrimSpace(r.URL.Query().Get("q"))
	if search == "" {
		return db.People().Learners(r.Context(), wanted)
	}
	if utf8.RuneCountInString(search) > searchRunesMax {
		return nil, fault.FieldError("q", fault.Longer(searchRunesMax))
	}
	directory, err := db.People().Directory(r.Context(), wanted.Course, wanted.Groups)
	if err != nil {
		return nil, err
	}
	return db.People().Numbered(r.Context(), directory.Search(search, wanted.AfterNumber, wanted.Limit))
}

func listUsage(e *Edge, r request) (wire.Reply, error) {
	var after string
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	days, err := e.DB.Meter().Usage(r.Context(), r.course(), after, limit+1)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(paging.Of(days, limit, func(u cohort.Usage) any { return u.Day })), nil
}
