package view

import (
	"encoding/json"
	"slices"

	"stepwell/domain"
	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// Stored shows one item of a learner's history, given the JSON in which it is stored.
// It returns nil for an item that is not for this audience.
type Stored func(stored []byte, audience Audience) (any, error)

// StoredAsIs shows a record that holds nothing for staff alone.
func StoredAsIs(stored []byte, _ Audience) (any, error) { return json.RawMessage(stored), nil }

// StoredEvidence shows a piece of evidence. Its clues and a mentor's note are for staff.
func StoredEvidence(stored []byte, audience Audience) (any, error) {
	var piece record.Evidence
	err := json.Unmarshal(stored, &piece)
	if audience != ForStaff {
		piece.Clues = record.Clues{}
	}
	if audience == ForLearner {
		piece.Note = ""
	}
	return piece, err
}

// StoredEvaluation shows an evaluation without its paper.
func StoredEvaluation(stored []byte, audience Audience) (any, error) {
	var evaluation record.Evaluation
	err := json.Unmarshal(stored, &evaluation)
	return evaluationOf(&evaluation, audience), err
}

// TitledEvaluation is StoredEvaluation with the title that the newest version gives its task.
func (s Source) TitledEvaluation(stored []byte, audience Audience) (any, error) {
	var evaluation record.Evaluation
	err := json.Unmarshal(stored, &evaluation)
	view := evaluationOf(&evaluation, audience)
	view.Title = attempt.TitleOf(s.Newest, &evaluation, s.State.Voice(s.Newest))
	return view, err
}

type sentEvent struct {
	*event.Event
	At calendar.Time `json:"at"`
}

// StoredEvent shows the event in an input of the journal, with the time at which it was taken in.
func StoredEvent(stored []byte, audience Audience) (any, error) {
	var input domain.Input
	if err := json.Unmarshal(stored, &input); err != nil {
		return nil, err
	}
	shown := input.Event
	if audience == ForLearner {
		shown = shown.ForLearner()
	}
	if shown == nil {
		return nil, nil
	}
	return sentEvent{Event: shown, At: input.At}, nil
}

// TicketsForLearner shows a learner the tickets about them, without two kinds of summary. That of an
// authorship ticket may name another learner. That of a support ticket is an LLM's, unchecked for answers.
func TicketsForLearner(tickets []record.Ticket) []record.Ticket {
	shown := slices.Clone(tickets)
	for i, ticket := range shown {
		if ticket.Kind == record.AuthorshipTicket || ticket.Kind == record.SupportTicket {
			shown[i].Summary = ""
			shown[i].Suspicion = nil
		}
	}
	return shown
}
