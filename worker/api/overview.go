package api

import (
	"stepwell/domain/cohort"
	"stepwell/domain/unit"
	"stepwell/worker/wire"
)

// behindShownMax is how many of those who are behind the first screen names.
const behindShownMax = 20

// overview is the console's first screen.
type overview struct {
	Learners    cohort.Headcount `json:"learners"`
	Tickets     []cohort.Waiting `json:"tickets"`
	BeforeUnits int              `json:"beforeUnits"`
	Units       []unitCount      `json:"units"`
	BehindCount int              `json:"behindCount"`
	Behind      []cohort.Behind  `json:"behind"`
}

type unitCount struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	cohort.UnitCount
}

func showOverview(e *Edge, r request) (wire.Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return wire.Reply{}, err
	}
	locale, err := r.locale()
	if err != nil {
		return wire.Reply{}, err
	}
	groups, err := r.groups()
	if err != nil {
		return wire.Reply{}, err
	}
	directory, err := e.DB.People().Directory(r.Context(), c.ID, groups)
	if err != nil {
		return wire.Reply{}, err
	}
	shown := overview{Learners: directory.Headcount(), Units: []unitCount{}}
	shown.Tickets, err = e.DB.Inbox().Waiting(r.Context(), c.ID, groups)
	if err != nil {
		return wire.Reply{}, err
	}

	syllabus := unit.SyllabusOf(c)
	before, counts := directory.Spread(syllabus)
	shown.BeforeUnits = before
	for i, u := range syllabus.Units {
		shown.Units = append(shown.Units, unitCount{ID: u.ID, Title: u.Title.In(locale, c.Language), UnitCount: counts[i]})
	}

	behind := directory.Behind(syllabus)
	shown.BehindCount = len(behind)
	shown.Behind = behind[:min(len(behind), behindShownMax)]
	if err := addLastActive(e, r, shown.Behind); err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(shown), nil
}

func addLastActive(e *Edge, r request, behind []cohort.Behind) error {
	var numbers []int64
	byNumber := map[int64]*cohort.Behind{}
	for i := range behind {
		numbers = append(numbers, behind[i].Number)
		byNumber[behind[i].Number] = &behind[i]
	}
	learners, err := e.DB.People().Numbered(r.Context(), numbers)
	for _, learner := range learners {
		byNumber[learner.Number].LastActiveAt = learner.ActiveAt
	}
	return err
}

func listGroups(e *Edge, r request) (wire.Reply, error) {
	if _, err := e.Catalog.Newest(r.Context(), r.course()); err != nil {
		return wire.Reply{}, err
	}
	directory, err := e.DB.People().Directory(r.Context(), r.course(), r.caller.Groups)
	return wire.OK(directory.Groups()), err
}
