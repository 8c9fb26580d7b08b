package api

import (
	"encoding/json"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/worker/agent"
)

type standing struct {
	LearnerID        string  `json:"learnerId"`
	ModelVersion     int     `json:"learnerModelVersion"`
	CurrentTaskID    *string `json:"currentTaskId"`
	DiagnosticStatus string  `json:"diagnosticStatus"`
}

func standingOf(l agent.Learner) standing {
	s := standing{l.State.LearnerID, l.State.ModelVersion, orNull(l.State.Progress.Current), "completed"}
	if l.State.Progress.DiagnosticPending(l.Shelf.Newest) {
		s.DiagnosticStatus = "pending"
	}
	return s
}

type learnerView struct {
	standing
	NextAction record.Action  `json:"nextAction"`
	Task       *taskView      `json:"task"`
	Profile    domain.Profile `json:"profile"`
	Goals      []string       `json:"goals"`
	Group      string         `json:"group,omitempty"`
	StartsAt   calendar.Time  `json:"startsAt,omitempty"`
	Status     string         `json:"status"`
	HeldUntil  calendar.Time  `json:"pausedUntil,omitempty"`
	// Revision rises with every input, so that a front end can tell cheaply whether to read again.
	Revision int `json:"revision"`
	// Awaiting says that a grade is on its way.
	Awaiting bool `json:"awaitingGrade"`
}

func viewLearner(l agent.Learner, _ call) (learnerView, error) {
	s := l.State
	view := learnerView{
		standing: standingOf(l), NextAction: s.Progress.Action, Profile: s.Profile, Group: s.Group, StartsAt: s.StartsAt,
		Status: s.Status(), HeldUntil: s.Hold.Until, Revision: s.Seq, Awaiting: s.Progress.Awaiting(),
	}
	for _, goal := range planning.Goals(l.Shelf.Newest, s.Goals) {
		view.Goals = append(view.Goals, goal.ID)
	}
	if s.Progress.Current == "" {
		return view, nil
	}
	task, err := viewTask(l, s.Progress.Current)
	view.Task = &task
	return view, err
}

func viewOwnCourse(l agent.Learner, _ call) (courseView, error) {
	return viewCourse(l.Shelf.Newest, l.State.Voice(l.Shelf.Newest)), nil
}

type modelView struct {
	Version        int                      `json:"version"`
	Indicators     map[string]indicatorView `json:"indicators"`
	Gaps           []record.Gap             `json:"gaps"`
	Misconceptions []misconceptionView      `json:"misconceptions"`
}

type indicatorView struct {
	Level      int     `json:"level"`
	Estimate   float64 `json:"estimate"`
	Confidence float64 `json:"confidence"`
	Trend      string  `json:"trend"`
}

type misconceptionView struct {
	ID        string                     `json:"id"`
	Status    record.MisconceptionStatus `json:"status"`
	Indicator string                     `json:"indicator"`
	Title     string                     `json:"title,omitempty"`
}

// viewModel leaves out what the newest version of the course has dropped.
func viewModel(l agent.Learner, _ call) (modelView, error) {
	s, c := l.State, l.Shelf.Newest
	view := modelView{
		Version:        s.ModelVersion,
		Indicators:     map[string]indicatorView{},
		Gaps:           orEmpty(s.Gaps(c)),
		Misconceptions: []misconceptionView{},
	}
	for _, indicator := range c.Indicators {
		known := s.Model.Of(indicator.ID)
		view.Indicators[indicator.ID] = indicatorView{known.Level, known.Estimate, known.ConfidenceAt(l.Now), known.Trend()}
	}
	for _, id := range s.Misconceptions.Listed() {
		m := misconceptionView{ID: id, Status: s.Misconceptions[id].Status, Indicator: domain.MisconceptionIndicator(c, id)}
		if named := c.Misconception(id); named != nil {
			m.Title = s.Voice(c).Read(named.Title)
		}
		if m.Indicator != "" {
			view.Misconceptions = append(view.Misconceptions, m)
		}
	}
	return view, nil
}

func asStored(stored []byte, _ call) (json.RawMessage, error) { return stored, nil }

func viewEvidence(stored []byte, c call) (record.Evidence, error) {
	var piece record.Evidence
	err := json.Unmarshal(stored, &piece)
	if !c.fromStaff() {
		piece.Clues = record.Clues{}
	}
	return piece, err
}

type eventView struct {
	*domain.Event
	At calendar.Time `json:"at"`
}

func viewEvent(stored []byte, _ call) (eventView, error) {
	var input domain.Input
	err := json.Unmarshal(stored, &input)
	return eventView{input.Event, input.At}, err
}
