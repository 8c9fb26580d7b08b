package api

import (
	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/paging"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// insightsPerKind bounds each list of the insights.
const insightsPerKind = 200

func showInsights(e *Edge, r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	tallies, err := e.DB.Facts().Tallies(r.Context(), d1.TallyQuery{
		Course:     c.ID,
		AnswersMin: view.InsightAnswersMin,
		EasyFrom:   view.InsightEasyFrom,
		HardUpTo:   view.InsightHardUpTo,
		PerKind:    insightsPerKind,
	})
	if err != nil {
		return wire.Reply{}, err
	}
	unanswered, err := e.DB.Facts().Unanswered(r.Context(), c.ID, groups, unansweredMax)
	if err != nil {
		return wire.Reply{}, err
	}
	trustRecord, err := e.DB.Markers().TrustRecord(r.Context(), c.ID, e.LLM.Marker())
	if err != nil {
		return wire.Reply{}, err
	}
	insights := view.InsightsOf(c, readerOf(r, c), tallies, e.LLM.Marker(), trustRecord)
	insights.AddTopics(unanswered, insightsPerKind)
	insights.Calibration = view.CalibrationOf(e.Catalog.Calibration(r.Context(), c))
	return wire.OK(insights), nil
}

// readerOf reads a course in the language that a request asks for, and otherwise in its own.
func readerOf(r request, c *course.Course) wording.Voice {
	locale, err := course.ParseLocale(r.URL.Query().Get("locale"))
	if err != nil {
		return wording.Voice{Locale: c.Language}
	}
	return wording.Voice{Locale: locale, Fallback: c.Language}
}

func showSpread(e *Edge, r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	id := r.PathValue("id")
	if !c.HasQuestion(id) {
		return wire.Reply{}, fault.New(fault.NotFound, "question_not_found", "the course has no question %s", fault.Quote(id))
	}
	tally, err := e.DB.Facts().Tally(r.Context(), c.ID, record.FirstAnswer, id)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(view.SpreadOf(c, readerOf(r, c), tally)), nil
}

func listHolders(e *Edge, r request) (wire.Reply, error) {
	var after int64
	limit, err := readCohortPage(e, r, &after)
	if err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	wanted := d1.HolderQuery{Course: r.course(), Misconception: r.PathValue("id"), Groups: groups, After: after, Limit: limit + 1}
	holders, err := e.DB.Facts().Holders(r.Context(), wanted)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(paging.Of(holders, limit, func(h cohort.Holder) any { return h.Number })), nil
}
